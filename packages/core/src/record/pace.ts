import type { Board } from '../game/board.ts';
import { totalClicks } from '../input/clicks.ts';
import { regionsOf, solvedBbbv, type Regions } from './bbbv.ts';
import { boardAfter, type GameRecord } from './game-record.ts';

/** How fast and how economically a game was played. */
export interface Pace {
  readonly timeMs: number;
  readonly clicks: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly bbbvPerSecond: number;
  /** A percentage; chording can take it past 100. */
  readonly efficiency: number;
}

/** A caller that already has the final board, or its regions, can spare working them out again. */
export function paceOf(
  record: GameRecord,
  board: Board = boardAfter(record),
  regions: Regions | undefined = board.grid && regionsOf(board.grid),
): Pace {
  const solved = regions ? solvedBbbv(board, regions) : 0;
  const clicks = totalClicks(record.clicks);
  return {
    timeMs: record.timeMs,
    clicks,
    bbbv: regions ? regions.openings + regions.isolated : 0,
    solvedBbbv: solved,
    bbbvPerSecond: bbbvPerSecond(solved, record.timeMs),
    efficiency: efficiency(solved, clicks),
  };
}

/** 0 for a game that took no time, such as one won by its first open. */
export function bbbvPerSecond(solved: number, timeMs: number): number {
  return timeMs > 0 ? (solved * 1000) / timeMs : 0;
}

export function efficiency(solved: number, clicks: number): number {
  return clicks > 0 ? (solved * 100) / clicks : 0;
}
