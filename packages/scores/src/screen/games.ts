import type { Message, Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/archive';
import * as scoreText from '@minesweeper/messages/scores';
import { no, yes } from '@minesweeper/messages/speed';
import { FIGURES, isPractice, type Entry } from '../entry.ts';
import type { EntryPage, GameFilter, GameOrder, GameQuery, SortKey } from '../query.ts';
import { dayTitle, playerTitle, setTitle, timeText } from '../wording.ts';
import { figureText, figureTitle } from './figures.ts';

export interface Column {
  readonly title: Message;
  readonly align: 'left' | 'right';
  /** The order that picking this column asks for, if it has one. */
  readonly sort?: SortKey;
}

/** A game in a table. */
export interface GameRow {
  readonly entry: Entry;
  /** One for each column. */
  readonly cells: readonly Value[];
}

export interface GameTable {
  readonly columns: readonly Column[];
  readonly rows: readonly GameRow[];
}

export interface GamePage extends GameTable {
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  /** What to show in place of the table when it has no rows. */
  readonly empty: Message;
}

export interface GameListOptions extends GameOrder {
  readonly filter?: GameFilter;
  /** From 0. One that is out of range gives the nearest. */
  readonly page?: number;
  readonly pageSize?: number;
  /** Columns to show besides the date, board, result, time and whatever the games are sorted by. */
  readonly extraColumns?: readonly SortKey[];
}

const PAGE_SIZE = 20;

/** A page of the history in a Store. With no order given, the newest game comes first. */
export async function gamePage(
  store: { entries(query: GameQuery): Promise<EntryPage> },
  options: GameListOptions = {},
): Promise<GamePage> {
  const { filter = {}, sort = 'date', descending = options.sort === undefined } = options;
  const { page: wanted = 0, pageSize = PAGE_SIZE, extraColumns = [] } = options;
  const page = Math.max(0, wanted);
  const query = { ...filter, sort, descending, offset: page * pageSize, limit: pageSize };
  const { entries, total } = await store.entries(query);
  const pages = Math.max(1, Math.ceil(total / pageSize));
  if (page >= pages) return gamePage(store, { ...options, page: pages - 1 });
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const empty = isFiltered ? text.noMatch() : scoreText.noGames();
  return { ...gameTable(entries, [sort, ...extraColumns]), page, pages, total, empty };
}

export function gameTable(entries: readonly Entry[], extra: readonly SortKey[] = []): GameTable {
  const keys = [...new Set(['date', 'board', 'won', 'timeMs', ...extra] as const)];
  return {
    columns: keys.map(columnOf),
    rows: entries.map((entry) => ({ entry, cells: keys.map((key) => cellOf(entry, key)) })),
  };
}

export function columnOf(key: SortKey): Column {
  const align = FIGURES.some((figure) => figure === key) ? 'right' : 'left';
  return { title: figureTitle(key), align, sort: key };
}

export function cellOf(entry: Entry, key: SortKey): Value {
  if (key === 'board') return boardOf(entry);
  if (key === 'id') return entry.id;
  if (key === 'date') return dayTitle(entry.date);
  if (key === 'name') return playerTitle(entry.player);
  if (key === 'won') return resultOf(entry);
  if (key === 'noFlag') return entry.noFlag ? yes() : no();
  return figureText(key, entry[key]);
}

export function deleteGameQuestion(entry: Entry): Message {
  const time = timeText(entry.timeMs);
  return scoreText.askDeleteGame({ board: boardOf(entry), result: resultOf(entry), time });
}

function boardOf({ spec, rules, origin }: Entry): Message {
  return setTitle({ spec, rules, imported: origin === 'imported' });
}

function resultOf(entry: Entry): Message {
  const outcome = scoreText.outcome({ outcome: entry.outcome });
  if (entry.reopened) return scoreText.outcomeNote({ outcome, note: 'reopened' });
  if (entry.assisted) return scoreText.outcomeNote({ outcome, note: 'assisted' });
  return scoreText.outcomeNote({ outcome, note: isPractice(entry) ? 'practice' : entry.origin });
}
