import { calendarDay, format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/archive';
import type { BoardCharts, ChartPoint } from '../screen/charts.ts';
import { figureText } from '../screen/figures.ts';
import { textWidth } from './columns.ts';
import { DEFAULT_WIDTH, indented, line, type LineOptions, type ScoreLine } from './lines.ts';

const HEIGHT = 8;
const GLYPHS = { point: '•', side: '│', corner: '└', base: '─' };
const ASCII_GLYPHS = { point: '*', side: '|', corner: '+', base: '-' };

/** Every chart of every board. */
export function chartLines(
  boards: readonly BoardCharts[],
  { width = DEFAULT_WIDTH, ascii }: LineOptions = {},
): ScoreLine[] {
  if (boards.length === 0) return [line(text.noWins())];
  return boards
    .flatMap(({ title, personalBests, bestByBbbv, trend }) => {
      const body = [personalBests, bestByBbbv, ...(trend ? [trend] : [])].flatMap((chart) => [
        line(''),
        line(chart.title, 'heading'),
        line(chart.text),
        ...plot(chart.points, (value) => format(figureText(chart.y, value)), width - 2, ascii).map(
          (row) => line(row),
        ),
      ]);
      return [line(''), line(title, 'title'), ...indented(body.slice(1))];
    })
    .slice(1);
}

/** A dot for each point, with the ends of both axes labelled. One point alone is not drawn. */
export function plot(
  points: readonly ChartPoint[],
  labelOf: (y: number) => string,
  width: number,
  ascii: boolean = false,
): string[] {
  if (points.length < 2) return [];
  const glyphs = ascii ? ASCII_GLYPHS : GLYPHS;
  const [first, last] = [points[0], points[points.length - 1]];
  const low = points.reduce((least, point) => Math.min(least, point.y), Infinity);
  const high = points.reduce((most, point) => Math.max(most, point.y), -Infinity);
  const [top, bottom] = [high, low].map(labelOf);
  const margin = Math.max(textWidth(top), textWidth(bottom)) + 1;
  const columns = Math.max(2, width - margin - 1);
  const rows = Array.from({ length: high > low ? HEIGHT : 1 }, () =>
    Array<string>(columns).fill(' '),
  );
  for (const point of points) {
    const row = Math.round(((high - point.y) / (high - low || 1)) * (rows.length - 1));
    const column = Math.round(((point.x - first.x) / (last.x - first.x || 1)) * (columns - 1));
    rows[row][column] = glyphs.point;
  }
  const [from, to] = [first, last].map(({ label }) => format(calendarDay(label)));
  const labelled = (label: string): string =>
    `${' '.repeat(margin - 1 - textWidth(label))}${label} `;
  const labels = rows.map((_, i) => (i === 0 ? top : i === rows.length - 1 ? bottom : ''));
  return [
    ...rows.map((row, i) => labelled(labels[i]) + glyphs.side + row.join('').trimEnd()),
    labelled('') + glyphs.corner + glyphs.base.repeat(columns),
    `${labelled('')} ${from} ${to.padStart(columns - from.length - 1)}`,
  ];
}
