import { printable } from '@minesweeper/core';
import type { Store } from '../../store/store.ts';
import { timeText } from '../../wording/figures.ts';
import { inOrderPlayed, type Entry } from '../entry.ts';
import { RECENT_GAMES } from '../summary.ts';
import { dayText, DEFAULT_NAME, setTitle } from './titles.ts';

/** A stored game, to be picked from a list. */
export interface GameRow {
  readonly id: string;
  readonly name: string;
  readonly won: boolean;
  readonly timeMs: number;
  /** One for each of GAME_COLUMNS. */
  readonly cells: readonly string[];
}

export interface GamePage {
  /** Newest first. */
  readonly games: readonly GameRow[];
  /** From 0. */
  readonly page: number;
  readonly pages: number;
}

export const GAME_COLUMNS: readonly string[] = ['Date', 'Board', 'Result', 'Time'];

/** A page of the whole history. Page 0 is the recent games; one out of range gives the nearest. */
export async function gamePage(store: Store, wanted: number): Promise<GamePage> {
  const entries = (await store.entries()).sort(inOrderPlayed).reverse();
  const pages = Math.max(1, Math.ceil(entries.length / RECENT_GAMES));
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const shown = entries.slice(page * RECENT_GAMES, (page + 1) * RECENT_GAMES);
  return { games: shown.map(gameRowOf), page, pages };
}

export function gameRowOf(entry: Entry): GameRow {
  const { id, name = DEFAULT_NAME, date, outcome, origin, timeMs } = entry;
  const board = setTitle({ ...entry, imported: origin === 'imported' });
  const cells = [dayText(date), board, resultText(entry), timeText(timeMs)];
  return { id, name: printable(name), won: outcome === 'won', timeMs, cells };
}

function resultText({ outcome, origin, assisted, reopened }: Entry): string {
  const result = outcome === 'unfinished' ? 'gave up' : outcome;
  if (reopened) return `${result}, reopened`;
  if (assisted) return `${result}, assisted`;
  return origin === 'random' || origin === 'imported' ? result : `${result}, ${origin}`;
}
