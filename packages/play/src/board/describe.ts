// The board and its moves in words, for the console and for screen readers.
import {
  cellName,
  neighboursOf,
  type BoardView,
  type Cell,
  type Change,
  type Command,
  refusalMessage,
} from '@minesweeper/core';
import { joined, listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/board';
import { oddsText } from '@minesweeper/scores';
import type { CellLook, CellMark, Scene } from './scene.ts';

const LOOKS: Readonly<Record<Exclude<CellLook, number>, () => Message>> = {
  hidden: text.hidden,
  pressed: text.hidden,
  flag: text.flag,
  mine: text.mine,
  exploded: text.exploded,
  'wrong-flag': text.wrongFlag,
  covered: text.covered,
};

const MARKS: Readonly<Record<CellMark, () => Message>> = {
  start: text.markStart,
  because: text.markBecause,
  safe: text.markSafe,
  mine: text.markMine,
  suggested: text.markSuggested,
  move: text.markMove,
};

/** A cell's place and state: `C4, 2`. */
export function describeCell(scene: Scene, x: number, y: number): Message {
  const look = scene.lookAt(x, y);
  const mark = scene.markAt(x, y);
  const odds = scene.oddsAt(x, y);
  const parts = [
    cellName({ x, y }),
    typeof look === 'number' ? look || text.empty() : LOOKS[look](),
    ...(mark ? [MARKS[mark]()] : []),
    ...(odds === undefined ? [] : [text.risk({ percent: oddsText(odds) })]),
  ];
  return joined(parts, 'comma');
}

export function describeNeighbours(scene: Scene, cell: Cell): Message {
  const around = neighboursOf(scene, cell.x, cell.y).map(({ x, y }) => describeCell(scene, x, y));
  return text.around({ cell: cellName(cell), neighbours: listOf(around, 'semicolon') });
}

/** What a move did, or why it did nothing, in one sentence. */
export function describeMove(command: Command, change: Change, view: BoardView): Message {
  const cell = cellName(command);
  const { opened, refusal } = change;
  if (refusal === 'flagged' && command.isFlag) return text.alreadyFlagged({ cell });
  if (refusal) return refusalMessage(refusal, command);
  if (command.isFlag) return text.flagged({ cell, left: view.minesLeft });
  if (command.isUnflag) return text.unflagged({ cell, left: view.minesLeft });
  if (command.isChord || opened !== 1) return text.openedMany({ cell, count: opened });
  return text.openedOne({ cell, shows: view.cellAt(command.x, command.y) || text.empty() });
}
