import { specName, type BoardSpec, type Origin, type Rules } from '@minesweeper/core';
import { isUnaidedWin, type Entry } from './entry.ts';
import { progressWith, type Stretch } from './progress.ts';

export const MEASURES = ['time', 'clicks'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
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

export interface Totals extends Tally {
  readonly boards: Readonly<Record<string, BoardTotals>>;
  readonly dailies: Readonly<Record<string, DailyTry>>;
}

const TABLE_LENGTH = 10;
const NO_GAMES: Tally = { played: 0, won: 0, streak: 0, bestStreak: 0 };
export const NO_TOTALS: Totals = { ...NO_GAMES, boards: {}, dailies: {} };

/** Where the player could not have known the layout. */
const SHOWS_PROGRESS: readonly Origin[] = ['random', 'daily', 'duel', 'imported'];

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

/** Counts one more game, which must have been played after all those counted so far. */
export function totalsWith(totals: Totals, entry: Entry): Totals {
  if (entry.reopened) return totals;
  const key = boardKey(entry);
  const { daily } = entry;
  const isFirstTry = daily !== undefined && !(daily in totals.dailies);
  return {
    ...tallyWith(totals, entry),
    boards: { ...totals.boards, [key]: boardWith(totals.boards[key] ?? newBoard(entry), entry) },
    dailies: isFirstTry ? { ...totals.dailies, [daily]: dailyTryOf(entry) } : totals.dailies,
  };
}

function tallyWith(tally: Tally, entry: Entry): Tally {
  const won = entry.outcome === 'won';
  let { streak } = tally;
  // People keep the replays of their good games, so those make no streak and break none.
  if (entry.origin !== 'imported') streak = won ? streak + Number(!entry.assisted) : 0;
  return {
    played: tally.played + 1,
    won: tally.won + Number(won),
    streak,
    bestStreak: Math.max(tally.bestStreak, streak),
  };
}

function newBoard({ spec, rules, origin, at }: Entry): BoardTotals {
  const imported = origin === 'imported';
  const tables = { time: [], clicks: [] };
  return { ...NO_GAMES, spec, rules, imported, lastPlayedAt: at, tables, progress: [] };
}

function boardWith(board: BoardTotals, entry: Entry): BoardTotals {
  const counted = { ...board, ...tallyWith(board, entry), lastPlayedAt: entry.at };
  if (!isUnaidedWin(entry) || !SHOWS_PROGRESS.includes(entry.origin)) return counted;
  // The sort is stable, so of two equal results the earlier keeps its place.
  const ranked = (by: Measure): Entry[] =>
    [...board.tables[by], entry].sort(ORDERS[by]).slice(0, TABLE_LENGTH);
  return {
    ...counted,
    progress: progressWith(board.progress, entry),
    ...(entry.origin === 'random' && {
      tables: { time: ranked('time'), clicks: ranked('clicks') },
    }),
  };
}

function dailyTryOf({ id, outcome, timeMs, clicks, assisted, bbbv, solvedBbbv }: Entry): DailyTry {
  const percentCleared = bbbv > 0 ? Math.floor((solvedBbbv * 100) / bbbv) : 0;
  return { id, won: outcome === 'won', timeMs, clicks, assisted, percentCleared };
}
