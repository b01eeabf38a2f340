import * as text from '@minesweeper/messages/rules';
import { checkArgument, isObject } from '../arguments.ts';
import { MinesweeperError } from '../errors.ts';
import { Board, type Outcome } from '../game/board.ts';
import { Command, type Action } from '../game/command.ts';
import type { Rules } from '../game/rules.ts';
import type { Clicks } from '../input/clicks.ts';
import type { MouseKind } from '../input/mouse.ts';
import { specOf } from '../layout/board-spec.ts';
import { fromPair, type CellPair } from '../layout/cell.ts';
import { Grid } from '../layout/grid.ts';
import { hashText } from '../layout/random.ts';

export const RECORD_VERSION = 1;

export const ORIGINS = [
  'random',
  'seed',
  'board',
  'code',
  'retry',
  'daily',
  'duel',
  'online',
  'imported',
] as const;
export const ASSISTS = ['undo', 'retry', 'hint', 'odds', 'review', 'code', 'bot'] as const;

/** Where a layout came from, which tells whether the player could have known it. */
export type Origin = (typeof ORIGINS)[number];
export type Assist = (typeof ASSISTS)[number];

/** A command that changed the board, and the game's clock at that moment. */
export interface Move {
  readonly action: Action;
  readonly x: number;
  readonly y: number;
  readonly timeMs: number;
}

/** Pixels count from the board's top left corner, and may lie off the board. */
export type PointerStep = readonly [timeMs: number, kind: MouseKind, px: number, py: number];

export interface PointerTrack {
  readonly cellSize: number;
  readonly questionMarks: boolean;
  /** On the game's clock, so steps before the first open are at 0 or earlier. */
  readonly steps: readonly PointerStep[];
}

/** Another player's result on the same board, to beat. */
export interface Challenge {
  readonly timeMs: number;
  readonly clicks: number;
}

/** A game as plain data. Saves, replays, scores and reviews all derive from it. */
export interface GameRecord {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  /** Null until a generator has been asked, at the first open. */
  readonly mines: readonly CellPair[] | null;
  readonly origin: Origin;
  readonly rules: Rules;
  /** The cell that was marked as the place to begin. */
  readonly start: CellPair | null;
  readonly moves: readonly Move[];
  readonly clicks: Clicks;
  readonly assists: readonly Assist[];
  readonly outcome: Outcome;
  /** From the first open to the last move, or to the moment an unfinished game was recorded. */
  readonly timeMs: number;
  readonly player?: string;
  /** When it was played, in ISO 8601. */
  readonly date?: string;
  /** The UTC date (`2027-01-31`) of the daily board that this is the first try at. */
  readonly daily?: string;
  /** The id of a finished game that this one reopened. The statistics count only that game. */
  readonly continues?: string;
  readonly challenge?: Challenge;
  readonly pointer?: PointerTrack;
}

/** A quick test of the shape, for the library's arguments. `parseRecord` checks a stored one in full. */
export function checkRecord(record: GameRecord): void {
  const isRecord =
    isObject(record) &&
    Array.isArray(record.moves) &&
    (record.mines === null || (Array.isArray(record.mines) && record.mines.every(Array.isArray))) &&
    isObject(record.rules) &&
    isObject(record.clicks);
  checkArgument(isRecord, 'bad-record', 'a game record', record);
}

export function gridOf(record: GameRecord): Grid {
  checkRecord(record);
  const { width, height, mines } = record;
  if (!mines) throw new MinesweeperError('bad-record', text.noBoardYet());
  return Grid.fromMines(width, height, mines.map(fromPair));
}

/** The board after the record's first `moveCount` moves. */
export function boardAfter(record: GameRecord, moveCount: number = Infinity): Board {
  checkRecord(record);
  checkArgument(
    typeof moveCount === 'number' && !Number.isNaN(moveCount),
    'bad-option',
    'a number of moves',
    moveCount,
  );
  const board = new Board(record.mines ? gridOf(record) : specOf(record), record.rules);
  for (const move of record.moves.slice(0, moveCount)) board.apply(Command.from(move));
  return board;
}

/** Where play began or should begin: the marked cell, or else the first one opened, if safe. */
export function startOf(record: GameRecord): CellPair | null {
  const first = record.moves.find((move) => move.action === 'open');
  if (record.start || !first) return record.start;
  return gridOf(record).isMine(first.x, first.y) ? null : [first.x, first.y];
}

/** An id that the same layout and timed moves always get, wherever they were read from. */
export function contentId(game: Pick<GameRecord, 'width' | 'height' | 'mines' | 'moves'>): string {
  const moves = game.moves.map(({ action, x, y, timeMs }) => `${action}${x},${y}@${timeMs}`);
  const words = hashText([game.width, game.height, game.mines, moves].join('|'));
  return words
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('')
    .slice(0, 24);
}
