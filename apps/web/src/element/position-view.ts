import {
  centreOf,
  checkSize,
  MAX_GAME_SIDE,
  MinesweeperError,
  type Examination,
  type Position,
} from '@minesweeper/core';
import { parsePositionCode } from '@minesweeper/formats/position-code';
import { minesLeft } from '@minesweeper/messages/web';
import { controlOfKey, isCursorMove, movedCursor } from '@minesweeper/play';
import { boardTitle } from '@minesweeper/scores';
import { sceneOf } from '../analysis/position-scene.ts';
import { BoardGrid } from '../board/board-grid.ts';
import { isForFocused, keyOf } from '../input/keyboard.ts';
import { coach } from './coach.ts';
import type { Frame, View } from './frame.ts';

/** A position that takes no moves. The cursor still moves, so that a screen reader can read it. */
export async function showPosition(
  frame: Frame,
  code: string,
  withOdds: boolean,
  signal: AbortSignal,
): Promise<View> {
  const position = parsePositionCode(code);
  checkSize(position, MAX_GAME_SIDE);
  const found = withOdds ? await examine(position, signal) : undefined;
  signal.throwIfAborted();
  const { width, height, mines, rows } = position;
  const flags = rows.join('').split('F').length - 1;
  const board = frame.addBoard(BoardGrid);
  let cursor = centreOf(position);
  return {
    draw(): void {
      frame.shapeFor(position);
      frame.show({
        title: boardTitle({ width, height, mines }),
        counters: [[minesLeft(), mines - flags]],
        notes: found?.messages.map((message) => ({ message })) ?? [],
      });
      board.draw(sceneOf(position, found), 'all');
      board.showCursor(cursor);
    },
    pressKey(event): void {
      const key = keyOf(event);
      const control = controlOfKey(key);
      if (!control || !isCursorMove(control) || isForFocused(event, key)) return;
      event.preventDefault();
      board.showCursor((cursor = movedCursor(position, cursor, control)));
      board.focus();
    },
  };
}

async function examine(position: Position, signal: AbortSignal): Promise<Examination> {
  const answer = await coach.ask('analysis', position, { signal });
  if ('conflict' in answer) throw new MinesweeperError('bad-option', answer.conflict.reason);
  return answer;
}
