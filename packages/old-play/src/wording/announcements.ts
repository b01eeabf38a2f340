import {
  cellName,
  type BoardView,
  type Cell,
  type Change,
  type Command,
  type Refusal,
} from '@minesweeper/core';
import type { CellLook, CellMark, Scene } from '../player/scene.ts';
import { counted, oddsText } from './figures.ts';

const LOOKS: Readonly<Record<Exclude<CellLook, number>, string>> = {
  hidden: 'hidden',
  pressed: 'hidden',
  flag: 'flag',
  mine: 'mine',
  exploded: 'exploded mine',
  'wrong-flag': 'wrong flag',
  covered: 'covered',
};

const MARKS: Readonly<Record<CellMark, string>> = {
  start: 'start here',
  because: 'in the hint',
  safe: 'safe',
  mine: 'proved a mine',
  suggested: 'suggested',
  move: 'this move',
};

/** A cell's place and state, as a screen reader says it: `C4, 2`. */
export function describeCell(scene: Scene, x: number, y: number): string {
  const look = scene.lookAt(x, y);
  const mark = scene.markAt(x, y);
  const odds = scene.oddsAt(x, y);
  return [
    cellName({ x, y }),
    typeof look === 'number' ? String(look || 'empty') : LOOKS[look],
    mark && MARKS[mark],
    odds !== undefined && `${oddsText(odds)}% risk`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function startText(start: Cell): string {
  return `Start at ${cellName(start)}: it is safe.`;
}

export function describeNeighbours(scene: Scene, view: BoardView, cell: Cell): string {
  const around = view.neighbours(cell.x, cell.y).map(({ x, y }) => describeCell(scene, x, y));
  return `Around ${cellName(cell)}: ${around.join('; ')}.`;
}

/** What a move did, or why it did nothing, in one sentence. */
export function describeMove(
  command: Command,
  { opened, refusal }: Change,
  view: BoardView,
): string {
  const name = cellName(command);
  if (refusal === 'flagged' && command.isFlag) return `${name} already has a flag.`;
  if (refusal) return `${name} ${describeRefusal(refusal)}.`;
  const left = `${counted(view.minesLeft, 'mine')} left`;
  if (command.isFlag) return `Flagged ${name}, ${left}.`;
  if (command.isUnflag) return `Unflagged ${name}, ${left}.`;
  if (command.isChord || opened !== 1) return `Opened ${counted(opened, 'cell')} around ${name}.`;
  return `Opened ${name}: ${view.cellAt(command.x, command.y) || 'empty'}.`;
}

function describeRefusal(refusal: Refusal): string {
  const reasons: Record<Refusal, string> = {
    'game-over': 'cannot be played: the game is over',
    'off-board': 'is off the board',
    flagged: 'is flagged; unflag it first to open it',
    'already-open': 'is already open',
    'not-flagged': 'has no flag',
    'not-open': 'is not an open number, so it cannot be chorded',
    'flags-differ': 'needs exactly as many flags around it as its number to be chorded',
    'nothing-to-open': 'has nothing left to open around it',
  };
  return reasons[refusal];
}
