import { bbbvPerSecond, efficiency, printable } from '@minesweeper/core';
import { csvRow, type CsvValue } from '@minesweeper/formats/csv';
import { inOrderPlayed, type Entry } from '../scores/entry.ts';
import { DEFAULT_NAME } from '../scores/screen/titles.ts';
import type { Store } from '../store/store.ts';
import { HISTORY_HEADER } from './header.ts';

export const HISTORY_FILE_NAME = 'minesweeper-history.jsonl';
export const CSV_FILE_NAME = 'minesweeper-history.csv';

const CSV_COLUMNS: Readonly<Record<string, (entry: Entry) => CsvValue>> = {
  id: ({ id }) => id,
  date: ({ date }) => date,
  name: ({ name }) => printable(name ?? DEFAULT_NAME),
  width: ({ spec }) => spec.width,
  height: ({ spec }) => spec.height,
  mineCount: ({ spec }) => spec.mines,
  firstMove: ({ rules }) => rules.firstMove,
  cascade: ({ rules }) => rules.cascade,
  noGuess: ({ rules }) => rules.noGuess ?? false,
  grade: ({ rules }) => rules.grade,
  origin: ({ origin }) => origin,
  outcome: ({ outcome }) => outcome,
  assisted: ({ assisted }) => assisted,
  reopened: ({ reopened }) => reopened ?? false,
  daily: ({ daily }) => daily,
  timeMs: ({ timeMs }) => timeMs,
  clicks: ({ clicks }) => clicks,
  bbbv: ({ bbbv }) => bbbv,
  solvedBbbv: ({ solvedBbbv }) => solvedBbbv,
  bbbvPerSecond: (entry) => Number(bbbvPerSecond(entry.solvedBbbv, entry.timeMs).toFixed(3)),
  efficiency: (entry) => Number(efficiency(entry.solvedBbbv, entry.clicks).toFixed(1)),
};

/** The whole history as the lines of a file, each with its line end: a header, then a game a line. */
export async function* exportHistory(store: Store): AsyncIterable<string> {
  yield `${JSON.stringify(HISTORY_HEADER)}\n`;
  for await (const record of store.records()) yield `${JSON.stringify(record)}\n`;
}

/** The figures of every game, oldest first, in the same way. It cannot be imported. */
export async function* exportCsv(store: Store): AsyncIterable<string> {
  const entries = (await store.entries()).sort(inOrderPlayed);
  const columns = Object.values(CSV_COLUMNS);
  // Without the byte order mark, Excel misreads every name that is not ASCII.
  yield `\ufeff${csvRow(Object.keys(CSV_COLUMNS))}\r\n`;
  for (const entry of entries) yield `${csvRow(columns.map((column) => column(entry)))}\r\n`;
}
