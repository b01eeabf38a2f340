import type { Notice, Progress } from '@minesweeper/old-play';
import { lineWidth, type Canvas, type Line, type Look, type Rect } from './canvas.ts';
import { chop, shortened, widthOf, wrap } from './text.ts';
import type { Style } from './theme.ts';

const MORE = ' Tab More';
const BAR_WIDTH = 20;

/** A Notice, or a remark that should not draw the eye. */
export type Note =
  Notice | { readonly text: string; readonly tone?: undefined; readonly label?: string };

export interface NotesArea extends Rect {
  /** A tall, narrow column beside the board, and not a strip under it. */
  readonly beside: boolean;
}

/** The sentences beside or under a board. When they overflow, Tab turns their pages. */
export class Notes {
  #page = 0;
  #texts = '';

  turnPage(): void {
    this.#page++;
  }

  draw(canvas: Canvas, area: NotesArea, notices: readonly Note[], progress?: Progress): void {
    const texts = notices.map(({ text }) => text).join();
    if (texts !== this.#texts) this.#page = 0;
    this.#texts = texts;
    const paragraphsAt = (width: number): Line[][] => [
      ...(progress ? [progressLines(progress, width, canvas.look)] : []),
      ...notices.map((note) => linesOf(note, width, canvas.look)),
    ];
    const paragraphs = paragraphsAt(area.width);
    const tight = paragraphs.flat();
    if (area.height === 0 || tight.length === 0) return;
    if (tight.length > area.height) return this.#drawPage(canvas, area, paragraphsAt);
    const spaced = paragraphs.flatMap((lines) => [[], ...lines]).slice(1);
    const lines = area.beside && spaced.length <= area.height ? spaced : tight;
    const indent = area.beside ? 0 : (area.width - Math.max(...lines.map(lineWidth))) >> 1;
    lines.forEach((line, i) => canvas.write(area.x + indent, area.y + i, line));
  }

  #drawPage(canvas: Canvas, area: NotesArea, paragraphsAt: (width: number) => Line[][]): void {
    const { theme } = canvas.look;
    // A strip keeps a margin for the button; a column keeps its last row.
    const hasMargin = !area.beside && (area.width > 5 * MORE.length || area.height === 1);
    const pages = hasMargin
      ? paginate(paragraphsAt(area.width - MORE.length), area.height)
      : paginate(paragraphsAt(area.width), area.height - 1);
    pages[this.#page % pages.length].forEach((line, i) => canvas.write(area.x, area.y + i, line));
    const onClick = (): void => this.turnPage();
    canvas.write(area.x + area.width - MORE.length, area.y + area.height - 1, [
      { text: ' Tab', style: theme.key, onClick },
      { text: ' More', style: theme.muted, onClick },
    ]);
  }
}

function linesOf(note: Note, width: number, { theme }: Look): Line[] {
  const lines = (text: string, style: Style): Line[] =>
    wrap(text, width).map((part) => [{ text: part, style }]);
  if (note.tone) return lines(note.text, theme.tones[note.tone]);
  return [...(note.label ? lines(note.label, theme.text) : []), ...lines(note.text, theme.muted)];
}

/** A paragraph is split only if it is longer than a page. */
function paginate(paragraphs: readonly Line[][], rows: number): Line[][] {
  const pages: Line[][] = [];
  for (const lines of paragraphs) {
    const last = pages.at(-1);
    if (last && last.length + lines.length <= rows) last.push(...lines);
    else for (let i = 0; i < lines.length; i += rows) pages.push(lines.slice(i, i + rows));
  }
  return pages;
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
