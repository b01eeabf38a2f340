import {
  paceOf,
  specOf,
  type BoardSpec,
  type GameRecord,
  type Origin,
  type Outcome,
  type Rules,
} from '@minesweeper/core';

/** All that the scores need of one game: a few hundred bytes, where its record has thousands. */
export interface Entry {
  readonly id: string;
  /** The date in milliseconds, to sort by. One with no zone, as in many replays, is local time. */
  readonly at: number;
  readonly date?: string;
  readonly name?: string;
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly origin: Origin;
  /** In the history, 'unfinished' means given up. */
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly clicks: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly assisted: boolean;
  readonly daily?: string;
  /** It reopened a finished game, so it counts in no statistic. */
  readonly reopened?: true;
}

const MAX_NAME_LENGTH = 60;

export function entryOf(record: GameRecord): Entry {
  const { id, date, player, rules, origin, outcome, daily, continues } = record;
  const { timeMs, clicks, bbbv, solvedBbbv } = paceOf(record);
  const name = [...(player?.trim() ?? '')].slice(0, MAX_NAME_LENGTH).join('');
  return {
    id,
    at: Date.parse(date ?? '') || 0,
    ...(date && { date }),
    ...(name && { name }),
    spec: specOf(record),
    rules,
    origin,
    outcome,
    timeMs,
    clicks,
    bbbv,
    solvedBbbv,
    assisted: record.assists.length > 0,
    ...(daily && { daily: daily.slice(0, 10) }),
    ...(continues && { reopened: true }),
  };
}

/** Oldest first. No two games tie, so every order of arrival sorts alike. */
export function inOrderPlayed(a: Entry, b: Entry): number {
  return a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);
}

export function isUnaidedWin({ outcome, assisted, reopened }: Entry): boolean {
  return outcome === 'won' && !assisted && !reopened;
}
