// The three ways to print `stats`. Each row is printed as it is read, so none is kept.
import { printable, specName, specOf } from '@minesweeper/core';
import type { Stats } from '@minesweeper/formats';
import { csvRow } from '@minesweeper/formats/csv';

export type StatsRow = { readonly file: string } & (Stats | { readonly error: string });

interface Style {
  readonly header?: string;
  /** Undefined for a row that this style leaves to stderr. */
  line(row: StatsRow): string | undefined;
}

export const JSON_LINES: Style = { line: (row) => JSON.stringify(row) };

const CSV_KEYS = [
  ...['format', 'width', 'height', 'mineCount', 'won', 'timeMs'],
  ...['bbbv', 'solvedBbbv', 'openings', 'islands', 'zini', 'left', 'right', 'double'],
  ...['bbbvPerSecond', 'efficiency', 'player', 'date'],
] as readonly (keyof Stats)[];
/** These follow `error`, so that a script which counts the earlier columns finds them in place. */
const SPEED_KEYS = [
  ...['effectiveClicks', 'correctness', 'throughput', 'estimatedMs'],
  ...['rqp', 'qg', 'stnb', 'path', 'noFlag'],
] as readonly (keyof Stats)[];

export const CSV: Style = {
  header: csvRow(['file', ...CSV_KEYS, 'error', ...SPEED_KEYS]),
  line(row) {
    const figure = (key: keyof Stats): Stats[keyof Stats] => ('error' in row ? null : row[key]);
    const error = 'error' in row ? row.error : null;
    const values = [row.file, ...CSV_KEYS.map(figure), error, ...SPEED_KEYS.map(figure)];
    return csvRow(values.map((value) => (typeof value === 'string' ? printable(value) : value)));
  },
};

type Column = readonly [title: string, width: number, text: (stats: Stats) => unknown];

const COLUMNS: readonly Column[] = [
  ['Board', 8, (stats) => specName(specOf(stats))],
  ['Won', 3, ({ won }) => (won === null ? null : won ? 'yes' : 'no')],
  ['Time', 7, ({ timeMs }) => (timeMs === null ? null : (timeMs / 1000).toFixed(3))],
  ['3BV', 7, ({ bbbv, solvedBbbv, won }) => (won === false ? `${solvedBbbv}/${bbbv}` : bbbv)],
  ['3BV/s', 5, ({ bbbvPerSecond }) => bbbvPerSecond?.toFixed(2)],
  ['Eff', 4, ({ efficiency }) => (efficiency === null ? null : `${Math.round(efficiency)}%`)],
  ['Ops', 3, ({ openings }) => openings],
  ['Isl', 3, ({ islands }) => islands],
  ['ZiNi', 4, ({ zini }) => zini],
  ['Left', 4, ({ left }) => left],
  ['Right', 5, ({ right }) => right],
  ['Dbl', 3, ({ double }) => double],
];

// Names come last, where no length or wide character can push a column out of line.
export const TABLE: Style = {
  header: `${COLUMNS.map(([title, width]) => title.padStart(width)).join(' ')}  File (player)`,
  line(row) {
    if ('error' in row) return undefined;
    const cells = COLUMNS.map(([, width, text]) => String(text(row) ?? '-').padStart(width));
    return `${cells.join(' ')}  ${printable(row.player ? `${row.file} (${row.player})` : row.file)}`;
  },
};
