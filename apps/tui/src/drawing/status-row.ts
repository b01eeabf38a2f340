import { format, type Value } from '@minesweeper/messages';
import { lineWidth, type Canvas, type Line, type Rect } from './canvas.ts';
import { shortened } from './text.ts';

const TITLE_ROOM = 16;

export type Counter = readonly [label: Value, value: string | number];

/** The title at the left and the counters at the right. Where room is short, the labels shrink. */
export function drawStatusRow(
  canvas: Canvas,
  area: Rect,
  title: Value,
  counters: readonly Counter[],
): void {
  if (area.height === 0) return;
  const { theme } = canvas.look;
  const lineOf = (brief: boolean): Line =>
    counters.flatMap(([label, value]) => [
      { text: brief ? format(label)[0] : `  ${format(label)} `, style: theme.muted },
      { text: brief ? `${value} ` : ` ${String(value).padStart(3)} `, style: theme.inset },
    ]);
  const line = lineOf(lineWidth(lineOf(false)) + TITLE_ROOM > area.width);
  const room = Math.max(0, area.width - lineWidth(line));
  canvas.write(area.x, area.y, [{ text: shortened(format(title), room), style: theme.heading }]);
  canvas.write(area.x + room, area.y, line);
}
