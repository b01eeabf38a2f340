// A game holds a board, and a board a position, so each can stand in for the next.
import {
  Board,
  boardAfter,
  Command,
  fromPair,
  gridOf,
  startOf,
  type GameRecord,
  type Position,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/reading';
import { badFile, type Contents } from './format.ts';
import type { Layout } from './layout.ts';

export function recordOf({ record, layout }: Contents): GameRecord {
  if (record) return record;
  throw badFile(layout ? text.boardNotGame() : text.positionNotGame());
}

export function layoutOf({ record, layout }: Contents): Layout {
  if (layout) return layout;
  if (!record) throw badFile(text.positionNotBoard());
  const grid = gridOf(record);
  const start = startOf(record);
  // Other programs' replays say nothing of rules that should outlast them.
  const rules = record.origin !== 'imported' && record.rules;
  return { grid, ...(start && { start: fromPair(start) }), ...(rules && { rules }) };
}

/** A game's last position; a board's position after its start cell is opened. */
export function positionOf(contents: Contents): Position {
  if (contents.position) return contents.position;
  if (contents.record) return boardAfter(contents.record).view.toPosition();
  const { grid, start, rules } = layoutOf(contents);
  const board = new Board(grid, rules);
  if (start) board.apply(Command.open(start.x, start.y));
  return board.view.toPosition();
}
