import { specName, type Outcome } from '@minesweeper/core';
import { FIGURES, inOrderPlayed, type Entry } from './entry.ts';

export const SORT_KEYS = ['date', 'name', 'board', 'won', 'noFlag', ...FIGURES, 'id'] as const;
export type SortKey = (typeof SORT_KEYS)[number];

/** Which games are wanted. A key that is left out lets every game through. */
export interface GameFilter {
  readonly player?: string;
  /** As `specName` writes it: `30x16/99`. */
  readonly board?: string;
  readonly outcome?: Outcome;
  readonly noFlag?: boolean;
  /** Played at this moment or later, in epoch milliseconds. */
  readonly from?: number;
  /** Played before this moment. */
  readonly before?: number;
}

export interface GameOrder {
  /** By date unless given. Games that tie come in the order in which they were stored. */
  readonly sort?: SortKey;
  /** Games that lack the figure come last in either direction. */
  readonly descending?: boolean;
}

export interface GameQuery extends GameFilter, GameOrder {
  readonly offset?: number;
  readonly limit: number;
}

export interface EntryPage {
  readonly entries: readonly Entry[];
  /** How many games fit the filter, on all pages. */
  readonly total: number;
}

export function fitsFilter(entry: Entry, filter: GameFilter): boolean {
  const { player, board, outcome, noFlag, from = -Infinity, before = Infinity } = filter;
  return (
    (player === undefined || entry.player === player) &&
    (board === undefined || specName(entry.spec) === board) &&
    (outcome === undefined || entry.outcome === outcome) &&
    (noFlag === undefined || entry.noFlag === noFlag) &&
    entry.at >= from &&
    entry.at < before
  );
}

/** Answers a query from entries that are listed in the order in which they were stored. */
export function selectEntries(stored: readonly Entry[], query: GameQuery): EntryPage {
  const { sort = 'date', descending = false, offset = 0, limit } = query;
  const fitting = stored.filter((entry) => fitsFilter(entry, query));
  const compare = (a: Entry, b: Entry): number => {
    const [first, second] = [sortValue(a, sort) ?? 0, sortValue(b, sort) ?? 0];
    return Number(first > second) - Number(first < second);
  };
  fitting.sort(sort === 'date' ? inOrderPlayed : compare);
  if (descending) fitting.reverse();
  const lacks = (entry: Entry): number => Number(sortValue(entry, sort) === null);
  fitting.sort((a, b) => lacks(a) - lacks(b));
  return { entries: fitting.slice(offset, offset + limit), total: fitting.length };
}

export function sortValue(entry: Entry, key: SortKey): number | string | null {
  if (key === 'date') return entry.at;
  if (key === 'name') return entry.player;
  if (key === 'board') return specName(entry.spec);
  if (key === 'won') return Number(entry.outcome === 'won');
  return key === 'noFlag' ? Number(entry.noFlag) : entry[key];
}
