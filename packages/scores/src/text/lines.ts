// The score screens as lines for a terminal, in the reader's language. Colour is up to the front end.
import { format, type Value } from '@minesweeper/messages';
import type { GameTable } from '../screen/games.ts';
import type { ProgressChart } from '../screen/progress-chart.ts';
import type { BoardScores, Scores } from '../screen/scores.ts';
import { alignColumns, textWidth } from './columns.ts';

export interface ScoreLine {
  readonly text: string;
  readonly kind: 'title' | 'heading' | 'text';
  /** The game that the line stands for, if any. */
  readonly id?: string;
}

export interface LineOptions {
  readonly width?: number;
  readonly ascii?: boolean;
}

export const DEFAULT_WIDTH = 80;

const INDENT = '  ';
const BARS = '▁▂▃▄▅▆▇█';
const ASCII_BARS = '_.-=+*#@';

export function line(text: Value, kind: ScoreLine['kind'] = 'text'): ScoreLine {
  return { text: format(text), kind };
}

export function indented(lines: readonly ScoreLine[]): ScoreLine[] {
  return lines.map((one) => ({ ...one, text: one.text && INDENT + one.text }));
}

/** The statistics, then the tables of each board. */
export function scoreLines(scores: Scores, options: LineOptions = {}): ScoreLine[] {
  const { text, daily, tableRule, boards } = scores;
  return [
    ...sentenceLines(text, options.width ?? DEFAULT_WIDTH),
    ...[daily?.text, daily?.shareLine, tableRule].flatMap((one) => (one ? line(one) : [])),
    ...boards.flatMap((board) => [line(''), ...boardLines(board, options)]),
  ];
}

export function boardLines(
  { title, text, progress, tables }: BoardScores,
  { width = DEFAULT_WIDTH, ascii }: LineOptions = {},
): ScoreLine[] {
  const inner = { width: width - INDENT.length };
  const body = [
    ...sentenceLines(text, inner.width),
    ...(progress ? [line(progress.text), line(sparkline(progress, ascii))] : []),
    ...tables.flatMap((table) => [
      line(''),
      line(table.title, 'heading'),
      ...tableLines(table, inner),
    ]),
  ];
  return [line(title, 'title'), ...indented(body)];
}

/** A heading, then a line a game. Names and boards are cut short to fit. */
export function tableLines(
  { columns, rows }: GameTable,
  { width = DEFAULT_WIDTH }: LineOptions = {},
): ScoreLine[] {
  if (rows.length === 0) return [];
  const cells = [columns.map(({ title }) => title), ...rows.map((row) => row.cells)];
  const align = columns.map((column) => column.align[0]).join('');
  const flexible = columns.flatMap(({ sort }, i) => (sort === 'name' || sort === 'board' ? i : []));
  const [heading, ...texts] = alignColumns(
    cells.map((row) => row.map((cell) => format(cell))),
    { align, flexible, width },
  );
  return [
    line(heading, 'heading'),
    ...texts.map((text, i) => ({ ...line(text), id: rows[i].entry.id })),
  ];
}

/** A character a point: the lower, the faster. */
export function sparkline({ points }: ProgressChart, ascii: boolean = false): string {
  const bars = ascii ? ASCII_BARS : BARS;
  const times = points.map(({ timeMs }) => timeMs);
  const least = Math.min(...times);
  const range = Math.max(...times) - least || 1;
  return times.map((ms) => bars[Math.round(((ms - least) / range) * (bars.length - 1))]).join('');
}

/** As many whole sentences on each line as fit. */
function sentenceLines(sentences: readonly Value[], width: number): ScoreLine[] {
  const texts: string[] = [];
  for (const sentence of sentences.map((one) => format(one))) {
    const joined = `${texts.at(-1)} ${sentence}`;
    if (texts.length > 0 && textWidth(joined) <= width) texts[texts.length - 1] = joined;
    else texts.push(sentence);
  }
  return texts.map((text) => line(text));
}
