import { csvRow, type CsvValue } from '@minesweeper/formats/csv';
import { writeRecord } from '@minesweeper/formats/record';
import { english } from '@minesweeper/messages';
import { FIGURES, playerTitle, type Entry } from '@minesweeper/scores';
import type { Store } from '../store.ts';
import { documentLine, HISTORY_HEADER } from './file-format.ts';

export const HISTORY_FILE_NAME = 'minesweeper-history.jsonl';
export const CSV_FILE_NAME = 'minesweeper-history.csv';

const CSV_COLUMNS: Readonly<Record<string, (entry: Entry) => CsvValue>> = {
  id: ({ id }) => id,
  date: ({ date }) => date,
  name: ({ player }) => english(playerTitle(player)),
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
  bbbvPerSecond: (entry) => Number(entry.bbbvPerSecond.toFixed(3)),
  efficiency: (entry) => Number(entry.efficiency.toFixed(1)),
  noFlag: ({ noFlag }) => noFlag,
};

/** Hears the id of each game that an export has written. */
type GameListener = (id: string) => void;

/** The whole history as the lines of a file, each with its line end. */
export async function* exportHistory(store: Store, onGame?: GameListener): AsyncIterable<string> {
  yield `${JSON.stringify(HISTORY_HEADER)}\n`;
  for await (const record of store.records()) {
    yield `${writeRecord(record)}\n`;
    onGame?.(record.id);
  }
  for (const document of await store.allDocuments()) yield `${documentLine(document)}\n`;
  for (const line of await store.unknownLines()) yield `${line}\n`;
}

/** The figures of every game, oldest first, in the same way. It cannot be imported. */
export async function* exportCsv(store: Store, onGame?: GameListener): AsyncIterable<string> {
  const columns = Object.values(CSV_COLUMNS);
  const others = FIGURES.filter((figure) => !(figure in CSV_COLUMNS));
  const rounded = (value: number | null): CsvValue => value && Number(value.toFixed(3));
  // Without the byte order mark, Excel misreads every name that is not ASCII.
  yield `\ufeff${csvRow([...Object.keys(CSV_COLUMNS), ...others])}\r\n`;
  for await (const batch of store.entriesByDate()) {
    for (const entry of batch) {
      const cells = [
        ...columns.map((column) => column(entry)),
        ...others.map((figure) => rounded(entry[figure])),
      ];
      yield `${csvRow(cells)}\r\n`;
      onGame?.(entry.id);
    }
  }
}
