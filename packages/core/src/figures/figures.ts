import { checkArgument } from '../arguments.ts';
import { Board } from '../game/board.ts';
import type { Clicks } from '../input/clicks.ts';
import type { Grid } from '../layout/grid.ts';
import { regionsOf, type Regions } from '../record/bbbv.ts';
import { boardAfter, checkRecord, type GameRecord } from '../record/game-record.ts';
import { paceOf, type Pace } from '../record/pace.ts';
import { countIslands } from './islands.ts';
import { speedFiguresOf, type SpeedFigures } from './speed.ts';
import { zini } from './zini.ts';

/** What a layout asks of any player. */
export interface BoardFigures {
  readonly bbbv: number;
  readonly openings: number;
  readonly islands: number;
  readonly zini: number;
}

/** Every figure that speed players quote of a game. */
export interface Figures extends BoardFigures, Pace, Clicks, SpeedFigures {}

const NO_BOARD: BoardFigures = { bbbv: 0, openings: 0, islands: 0, zini: 0 };

export function boardFiguresOf(grid: Grid, regions: Regions = regionsOf(grid)): BoardFigures {
  return {
    bbbv: regions.openings + regions.isolated,
    openings: regions.openings,
    islands: countIslands(grid, regions),
    zini: zini(grid, regions),
  };
}

/** A game with no cell opened has no board yet, and 0 for the board's figures. */
export function figuresOf(record: GameRecord, board: Board = boardAfter(record)): Figures {
  checkArgument(board instanceof Board, 'bad-option', 'a Board', board);
  checkRecord(record);
  const regions = board.grid && regionsOf(board.grid);
  const { left, right, double } = record.clicks;
  const pace = paceOf(record, board, regions);
  return {
    ...pace,
    ...(board.grid ? boardFiguresOf(board.grid, regions) : NO_BOARD),
    left,
    right,
    double,
    ...speedFiguresOf(record, board, pace),
  };
}
