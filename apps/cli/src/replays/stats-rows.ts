// The ways to print `stats`, and to put its rows in order.
import { printable, specName, specOf, speedRows, type SpeedFigures } from '@minesweeper/core';
import type { NotationUsed, Stats } from '@minesweeper/formats';
import { csvRow } from '@minesweeper/formats/csv';
import { decimal, english, format, type Message } from '@minesweeper/messages';
import { textWidth } from '@minesweeper/scores/text';
import { no, yes } from '@minesweeper/messages/speed';
import * as text from '@minesweeper/messages/tools';
import { jsonText } from '../shell/output.ts';

type Figures = Stats & { readonly notation?: NotationUsed };
export type StatsRow = { readonly file: string } & (Figures | { readonly error: Message });

interface Style {
  readonly header?: string;
  readonly footer?: string;
  /** Undefined for a row that this style leaves to stderr. */
  line(row: StatsRow): string | undefined;
}

const CSV_KEYS = [
  ...['format', 'width', 'height', 'mineCount', 'won', 'timeMs'],
  ...['bbbv', 'solvedBbbv', 'openings', 'islands', 'zini', 'left', 'right', 'double'],
  ...['bbbvPerSecond', 'efficiency', 'player', 'date'],
] as readonly (keyof Stats)[];

const NO_SPEED: SpeedFigures = {
  ...{ effectiveClicks: 0, correctness: null, throughput: null, estimatedMs: null },
  ...{ rqp: null, qg: null, stnb: null, path: null, noFlag: false },
};
const SPEED_KEYS = Object.keys(NO_SPEED) as (keyof SpeedFigures)[];

export type SortKey = keyof Stats | 'file';
export const SORT_KEYS: readonly SortKey[] = ['file', ...CSV_KEYS, 'clicks', ...SPEED_KEYS];

/** Rows that lack the figure come last, in either direction. With no key, the order is the files'. */
export function sortedBy(
  rows: readonly StatsRow[],
  key?: SortKey,
  reverse: boolean = false,
): StatsRow[] {
  if (!key) return reverse ? rows.toReversed() : [...rows];
  const valueOf = (row: StatsRow): Stats[keyof Stats] => ('error' in row ? null : row[key]);
  const collator = new Intl.Collator('en', { numeric: true });
  return rows.toSorted((first, second) => {
    const [a, b] = [valueOf(first), valueOf(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order = typeof a === 'string' ? collator.compare(a, String(b)) : Number(a) - Number(b);
    return reverse ? -order : order;
  });
}

export function jsonStyle(): Style {
  return {
    line: (row) =>
      jsonText(
        'error' in row
          ? { ...row, error: english(row.error) }
          : { ...row, notation: row.notation?.id },
      ),
  };
}

// The speed figures follow `error`, so that a script which counts the earlier columns finds them.
export function csvStyle(): Style {
  return {
    header: csvRow(['file', ...CSV_KEYS, 'error', ...SPEED_KEYS]),
    line(row) {
      const figure = (key: keyof Stats): Stats[keyof Stats] => ('error' in row ? null : row[key]);
      const error = 'error' in row ? english(row.error) : null;
      const values = [row.file, ...CSV_KEYS.map(figure), error, ...SPEED_KEYS.map(figure)];
      return csvRow(values.map((value) => (typeof value === 'string' ? printable(value) : value)));
    },
  };
}

type Column = readonly [
  title: string,
  width: number,
  text: (stats: Stats) => string | number | null | undefined,
];

function firstColumns(): Column[] {
  return [
    [format(text.boardColumn()), 8, (stats) => specName(specOf(stats))],
    [format(text.wonColumn()), 3, ({ won }) => (won === null ? null : format(won ? yes() : no()))],
    [
      format(text.timeColumn()),
      7,
      ({ timeMs }) => (timeMs === null ? null : format(decimal(timeMs / 1000, 3))),
    ],
  ];
}

export function tableStyle(): Style {
  return tableOf([
    ...firstColumns(),
    ['3BV', 7, ({ bbbv, solvedBbbv, won }) => (won === false ? `${solvedBbbv}/${bbbv}` : bbbv)],
    [
      '3BV/s',
      5,
      ({ bbbvPerSecond }) => (bbbvPerSecond === null ? null : format(decimal(bbbvPerSecond, 2))),
    ],
    [
      format(text.efficiencyColumn()),
      4,
      ({ efficiency }) => (efficiency === null ? null : `${Math.round(efficiency)}%`),
    ],
    [format(text.openingsColumn()), 3, ({ openings }) => openings],
    [format(text.islandsColumn()), 3, ({ islands }) => islands],
    ['ZiNi', 4, ({ zini }) => zini],
    [format(text.leftColumn()), 4, ({ left }) => left],
    [format(text.rightColumn()), 5, ({ right }) => right],
    [format(text.doubleColumn()), 3, ({ double }) => double],
  ]);
}

export function speedTableStyle(): Style {
  const rows = speedRows(NO_SPEED);
  const columns = rows.map(({ name }, i): Column => [
    format(name),
    7,
    // A board has null for every figure of a game, which shows as a dash.
    (stats) => format(speedRows(stats as SpeedFigures)[i].value),
  ]);
  const meanings = rows.map(({ name, meaning }) =>
    format(text.explained({ title: name, reason: meaning })),
  );
  return { ...tableOf([...firstColumns(), ...columns]), footer: ['', ...meanings].join('\n') };
}

// Names come last, where no length or wide character can push a column out of line.
function tableOf(columns: readonly Column[]): Style {
  const padded = (words: string, [title, width]: Column): string =>
    ' '.repeat(Math.max(0, Math.max(width, textWidth(title)) - textWidth(words))) + words;
  return {
    header: `${columns.map((column) => padded(column[0], column)).join(' ')}  ${format(text.fileColumn())}`,
    line(row) {
      if ('error' in row) return undefined;
      const cells = columns.map((column) => padded(String(column[2](row) ?? '-'), column));
      return `${cells.join(' ')}  ${printable(row.player ? `${row.file} (${row.player})` : row.file)}`;
    },
  };
}
