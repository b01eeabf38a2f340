import { specName, type BoardSpec, type Rules } from '@minesweeper/core';
import { isPractice, showsSkill, type Entry } from './entry.ts';
import { progressWith, type Stretch } from './progress.ts';

export const MEASURES = ['time', 'clicks'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Tally {
  readonly won: number;
  readonly lost: number;
  readonly givenUp: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Daily boards that were played again. They are in none of the other figures. */
  readonly practice: { readonly played: number; readonly won: number };
}

/** The games of one board and rule set. Imported replays of a board are a set of their own. */
export interface BoardTotals extends Tally {
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly imported: boolean;
  readonly lastPlayedAt: number;
  readonly tables: Readonly<Record<Measure, readonly Entry[]>>;
  readonly progress: readonly Stretch[];
}

/** The first try at a daily board. */
export interface DailyTry extends Pick<Entry, 'id' | 'timeMs' | 'clicks' | 'assisted'> {
  readonly won: boolean;
  readonly percentCleared: number;
}

/** Its own tally leaves imported replays out, since people keep those of their good games only. */
export interface Totals extends Tally {
  readonly boards: Readonly<Record<string, BoardTotals>>;
  readonly dailies: Readonly<Record<string, DailyTry>>;
}

const TABLE_LENGTH = 10;

export const NO_GAMES: Tally = {
  won: 0,
  lost: 0,
  givenUp: 0,
  streak: 0,
  bestStreak: 0,
  practice: { played: 0, won: 0 },
};
export const NO_TOTALS: Totals = { ...NO_GAMES, boards: {}, dailies: {} };

const ORDERS: Readonly<Record<Measure, (a: Entry, b: Entry) => number>> = {
  time: (a, b) => a.timeMs - b.timeMs || a.clicks - b.clicks,
  clicks: (a, b) => a.clicks - b.clicks || a.timeMs - b.timeMs,
};

export function boardKey({
  spec,
  rules,
  origin,
}: Pick<Entry, 'spec' | 'rules' | 'origin'>): string {
  if (origin === 'imported') return `${specName(spec)} imported`;
  const { firstMove, cascade, noGuess, grade } = rules;
  const words = [specName(spec), firstMove, !cascade && 'no-cascade', noGuess && 'no-guess', grade];
  return words.filter(Boolean).join(' ');
}

/** Counts more games. They must be in the order played, and later than all those counted so far. */
export function totalsWith(totals: Totals, entries: readonly Entry[]): Totals {
  const boards = { ...totals.boards };
  const dailies = { ...totals.dailies };
  let tally: Tally = totals;
  for (const entry of entries) {
    if (entry.reopened) continue;
    if (entry.origin !== 'imported') tally = tallyWith(tally, entry);
    const key = boardKey(entry);
    boards[key] = boardWith(boards[key] ?? newBoard(entry), entry);
    if (entry.daily !== undefined) dailies[entry.daily] ??= dailyTryOf(entry);
  }
  return { ...tally, boards, dailies };
}

function tallyWith(tally: Tally, entry: Entry): Tally {
  const { won, lost, givenUp, streak, bestStreak, practice } = tally;
  const win = Number(entry.outcome === 'won');
  if (isPractice(entry)) {
    const practised = { played: practice.played + 1, won: practice.won + win };
    return { won, lost, givenUp, streak, bestStreak, practice: practised };
  }
  // Giving up ends a streak too, or else a streak could be kept by never making a guess.
  const streakNow = win && entry.origin !== 'imported' ? streak + Number(!entry.assisted) : 0;
  return {
    won: won + win,
    lost: lost + Number(entry.outcome === 'lost'),
    givenUp: givenUp + Number(entry.outcome === 'unfinished'),
    streak: streakNow,
    bestStreak: Math.max(bestStreak, streakNow),
    practice,
  };
}

function newBoard({ spec, rules, origin, at }: Entry): BoardTotals {
  const imported = origin === 'imported';
  const tables = { time: [], clicks: [] };
  return { ...NO_GAMES, spec, rules, imported, lastPlayedAt: at, tables, progress: [] };
}

function boardWith(board: BoardTotals, entry: Entry): BoardTotals {
  const counted = { ...board, ...tallyWith(board, entry), lastPlayedAt: entry.at };
  if (!showsSkill(entry)) return counted;
  counted.progress = progressWith(board.progress, entry);
  // The sort is stable, so of two equal results the earlier keeps its place.
  const ranked = (by: Measure): Entry[] =>
    [...board.tables[by], entry].sort(ORDERS[by]).slice(0, TABLE_LENGTH);
  if (entry.origin === 'random')
    counted.tables = { time: ranked('time'), clicks: ranked('clicks') };
  return counted;
}

function dailyTryOf({ id, outcome, timeMs, clicks, assisted, bbbv, solvedBbbv }: Entry): DailyTry {
  const percentCleared = bbbv > 0 ? Math.floor((solvedBbbv * 100) / bbbv) : 0;
  return { id, won: outcome === 'won', timeMs, clicks, assisted, percentCleared };
}
