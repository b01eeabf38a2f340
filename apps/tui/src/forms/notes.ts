import * as text from '@minesweeper/messages/tui';
import { lineWidth, type Canvas, type Line, type Rect } from '../drawing/canvas.ts';
import { tipLine } from '../drawing/key-bar.ts';
import type { Row } from './rows.ts';

const BOX_WIDTH = 66;

export interface NotesArea extends Rect {
  /** A tall, narrow column beside the board, and not a strip under it. */
  readonly beside: boolean;
}

/** Rows to show at once. Whenever `subject` changes, the page that holds `lead` comes first. */
export interface NotesContent {
  readonly rows: readonly Row[];
  readonly subject?: unknown;
  readonly lead?: Row;
}

/** The text beside, under or over a board. When it overflows, Tab turns its pages. */
export class Notes {
  #turns = 0;
  #subject: unknown;

  turnPage(): void {
    this.#turns++;
  }

  draw(canvas: Canvas, area: NotesArea, content: NotesContent): void {
    if (content.subject !== this.#subject) this.#turns = 0;
    this.#subject = content.subject;
    const paragraphs = paragraphsOf(content.rows, area.width, canvas);
    const tight = paragraphs.flat();
    if (area.height <= 0 || tight.length === 0) return;
    if (tight.length > area.height) return this.#drawPage(canvas, area, content);
    const spaced = paragraphs.flatMap((lines) => [[], ...lines]).slice(1);
    const lines = area.beside && spaced.length <= area.height ? spaced : tight;
    const indent = area.beside ? 0 : (area.width - Math.max(...lines.map(lineWidth))) >> 1;
    lines.forEach((line, i) => canvas.write(area.x + indent, area.y + i, line));
  }

  /** In a frame over the middle of `over`, which it may outgrow. */
  drawBox(canvas: Canvas, over: Rect, content: NotesContent): void {
    const { theme, glyphs } = canvas.look;
    const room = Math.max(1, Math.min(BOX_WIDTH, canvas.width - 4));
    const paragraphs = paragraphsOf(content.rows, room, canvas);
    const lines = paragraphs.flat();
    const tallest = Math.max(1, canvas.height - 4);
    const width = lines.length > tallest ? room : Math.max(1, ...lines.map(lineWidth));
    const height = Math.min(tallest, lines.length + paragraphs.length - 1);
    const centred = (start: number, spare: number, last: number): number =>
      Math.max(2, Math.min(last - 2, start + (spare >> 1)));
    const x = centred(over.x, over.width - width, canvas.width - width);
    const y = centred(over.y, over.height - height, canvas.height - height);
    for (let row = -1; row <= height; row++) {
      const edge = glyphs.box[row < 0 ? 0 : row < height ? 1 : 2];
      canvas.paint(x - 2, y + row, edge[0] + edge[1].repeat(width + 2) + edge[2], theme.muted);
    }
    this.draw(canvas, { x, y, width, height, beside: true }, content);
  }

  #drawPage(canvas: Canvas, area: NotesArea, { rows, lead }: NotesContent): void {
    const tip = { key: 'Tab', does: text.more() };
    const more = tipLine(tip, () => this.turnPage(), canvas.look);
    const margin = lineWidth(more) + 1;
    // A strip keeps a margin for the button, and a column keeps its last row.
    const hasMargin = area.height === 1 || (!area.beside && area.width > 5 * margin);
    const paragraphs = paragraphsOf(rows, area.width - (hasMargin ? margin : 0), canvas);
    const pages = paginate(paragraphs, area.height - Number(!hasMargin));
    const leadLine = paragraphs[lead ? rows.indexOf(lead) : 0][0];
    const first = pages.findIndex((page) => page.includes(leadLine));
    const page = pages[(first + this.#turns) % pages.length];
    page.forEach((line, i) => canvas.write(area.x, area.y + i, line));
    canvas.write(area.x + area.width - margin + 1, area.y + area.height - 1, more);
  }
}

function paragraphsOf(rows: readonly Row[], width: number, { look }: Canvas): Line[][] {
  return rows.map((row) => row.lines({ ...look, width: Math.max(1, width) }));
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
