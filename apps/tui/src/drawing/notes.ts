import type { Notice, Progress } from '@minesweeper/play';
import { lineWidth, type Canvas, type Line, type Look, type Rect } from './canvas.ts';
import { chop, shortened, widthOf, wrap } from './text.ts';

const MORE = ' Tab More';
const BAR_WIDTH = 20;

export interface NotesArea extends Rect {
  /** A tall, narrow column beside the board, and not a strip under it. */
  readonly beside: boolean;
}

/** The sentences beside or under a board. When they overflow, Tab turns their pages. */
export class Notes {
  #page = 0;
  #first: string | undefined;

  turnPage(): void {
    this.#page++;
  }

  draw(canvas: Canvas, area: NotesArea, notices: readonly Notice[], progress?: Progress): void {
    const { theme } = canvas.look;
    if (notices.at(0)?.text !== this.#first) this.#page = 0;
    this.#first = notices.at(0)?.text;
    const linesAt = (width: number, spaced: boolean): Line[] => [
      ...(progress ? progressLines(progress, width, canvas.look) : []),
      ...notices.flatMap(({ text, tone }, i) => [
        ...(spaced && i > 0 ? [[]] : []),
        ...wrap(text, width).map((part) => [{ text: part, style: theme.tones[tone] }]),
      ]),
    ];
    const whole = [linesAt(area.width, area.beside), linesAt(area.width, false)];
    let lines = whole.find(({ length }) => length <= area.height);
    const spare = lines && !area.beside ? area.width - Math.max(...lines.map(lineWidth)) : 0;
    if (!lines && area.height > 0) {
      // A strip keeps a margin for the button; a column keeps its last row.
      const margin = area.beside || area.width < 3 * MORE.length ? 0 : MORE.length;
      const rows = Math.max(1, area.height - Number(margin === 0));
      const all = linesAt(area.width - margin, false);
      const page = this.#page % Math.ceil(all.length / rows);
      lines = all.slice(page * rows, (page + 1) * rows);
      const onClick = (): void => this.turnPage();
      canvas.write(area.x + area.width - MORE.length, area.y + area.height - 1, [
        { text: ' Tab', style: theme.key, onClick },
        { text: ' More', style: theme.muted, onClick },
      ]);
    }
    lines?.forEach((line, i) => canvas.write(area.x + (spare >> 1), area.y + i, line));
  }
}

function progressLines(
  { label, fraction }: Progress,
  width: number,
  { theme, glyphs }: Look,
): Line[] {
  const text = shortened(`${label}… `, width);
  const title = { text, style: theme.tones.hint };
  if (fraction === undefined) return [[title]];
  const done = Math.round(Math.max(0, Math.min(1, fraction)) * BAR_WIDTH);
  const bar = `${glyphs.full.repeat(done).padEnd(BAR_WIDTH, glyphs.dot)} ${Math.floor(fraction * 100)}%`;
  const gauge = { text: chop(bar, width)[0], style: theme.muted };
  return widthOf(text + bar) <= width ? [[title, gauge]] : [[title], [gauge]];
}
