import {
  boardFiguresOf,
  figuresOf,
  type Board,
  type BoardFigures,
  type Figures,
} from '@minesweeper/core';
import { layoutOf } from './contents.ts';
import type { NotationUsed } from './format.ts';
import type { Replay } from './read.ts';
import { readAny, type FileData } from './registry.ts';

interface BoardStats extends BoardFigures {
  readonly format: string;
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
}

export interface GameStats extends BoardStats, Figures {
  readonly won: boolean;
  readonly player: string | null;
  readonly date: string | null;
}

/** A board has null for all that only a game has. */
export type Stats = BoardStats & { readonly [Key in keyof GameStats]: GameStats[Key] | null };

export function statsOf({ format, record }: Replay, board?: Board): GameStats {
  const { width, height, mineCount, outcome, player = null, date = null } = record;
  const won = outcome === 'won';
  return { format, width, height, mineCount, won, ...figuresOf(record, board), player, date };
}

/** The figures of a replay or a board. */
export function readStats(
  data: FileData,
  fileName?: string,
  as?: string,
): Stats & { readonly notation?: NotationUsed } {
  const reading = readAny(data, fileName, { as, wanted: 'board', skipsId: true });
  const { format, record, notation } = reading;
  if (record) return statsOf({ format, record }, reading.board);
  const { grid } = layoutOf(reading);
  const { width, height, mineCount } = grid;
  return {
    ...{ format, width, height, mineCount, won: null, timeMs: null },
    ...boardFiguresOf(grid),
    ...{ solvedBbbv: null, left: null, right: null, double: null, clicks: null },
    ...{ bbbvPerSecond: null, efficiency: null, effectiveClicks: null, correctness: null },
    ...{ throughput: null, estimatedMs: null, rqp: null, qg: null, stnb: null, path: null },
    ...{ noFlag: null, player: null, date: null },
    ...(notation && { notation }),
  };
}
