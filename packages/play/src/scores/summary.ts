import type { GameRecord } from '@minesweeper/core';

/** What the scores need of the history. It can always be rebuilt from the records. */
export interface Summary {
  readonly played: number;
  readonly won: number;
  /** The id of the game that was played last. */
  readonly latest?: string;
  /** The outcome of the first try at each daily board, by its date. */
  readonly dailies: Readonly<Record<string, boolean>>;
}

export const EMPTY_SUMMARY: Summary = { played: 0, won: 0, dailies: {} };

export function withRecord(summary: Summary, record: GameRecord): Summary {
  if (record.continues) return { ...summary, latest: record.id };
  const won = record.outcome === 'won';
  return {
    played: summary.played + 1,
    won: summary.won + Number(won),
    latest: record.id,
    dailies: record.daily ? { [record.daily]: won, ...summary.dailies } : summary.dailies,
  };
}

export function hasTriedDaily(summary: Summary, date: string): boolean {
  return date in summary.dailies;
}
