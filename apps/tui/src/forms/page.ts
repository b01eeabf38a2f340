import { reasonOf } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import { controlOfKey, isCancellation, isScreenControl, type Control } from '@minesweeper/play';
import type { Host, View } from '../app/view.ts';
import type { Canvas, Line, Look } from '../drawing/canvas.ts';
import { BACK, CHOOSE, drawKeyBar, type KeyTip } from '../drawing/key-bar.ts';
import { drawScrollBar } from '../drawing/scroll-bar.ts';
import { shortened, widthOf } from '../drawing/text.ts';
import type { WheelInput } from '../terminal/input.ts';
import { GAP, paragraph, type Row } from './rows.ts';

const MAX_WIDTH = 76;
/** A page begins where one this tall would, so that its top holds still as rows come and go. */
const USUAL_HEIGHT = 30;
const WHEEL_LINES = 3;

const VERTICAL_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  k: -1,
  'Shift+Tab': -1,
  ArrowDown: 1,
  j: 1,
  Tab: 1,
};

/** A titled, scrolling list of rows: text, fields, choices and buttons. */
export abstract class Page implements View {
  protected abstract readonly title: Message;
  /** The control that opens the page, and so closes it too. */
  protected readonly control?: Control;
  protected readonly tips: readonly KeyTip[] = [CHOOSE];
  protected readonly host: Host;
  /** The room that the rows had when last drawn. */
  protected width: number = MAX_WIDTH;
  readonly #closing = new AbortController();
  #problem: Message | undefined;
  #height = 1;
  /** Among the rows that can take it. */
  #focus = 0;
  #fresh = true;
  #top = 0;
  #followsFocus = false;

  constructor(host: Host) {
    this.host = host;
  }

  protected abstract rows(): Row[];

  /** A key that the focused row did not take. False passes it on. */
  protected onKey(_key: string): boolean {
    return false;
  }

  /** Enter, unless the focused row took it. */
  protected submit?(): void;

  /** Runs a slow job and draws again. If it fails, the page says why. `signal` aborts on closing. */
  protected run(job: (signal: AbortSignal) => unknown): void {
    this.#problem = undefined;
    void Promise.resolve(this.#closing.signal)
      .then(job)
      .catch((error: unknown) => {
        if (isCancellation(error)) return;
        this.#problem = reasonOf(error);
        this.#top = 0;
      })
      .finally(() => this.host.redraw());
  }

  close(): void {
    this.#closing.abort();
  }

  protected focusOn(index: number): void {
    this.#focus = index;
    this.#fresh = true;
    this.#followsFocus = true;
  }

  protected rewind(): void {
    this.#focus = this.#top = 0;
  }

  draw(canvas: Canvas): void {
    const { theme, glyphs } = canvas.look;
    const width = (this.width = Math.max(1, Math.min(MAX_WIDTH, canvas.width - 4)));
    const x = Math.max(2, (canvas.width - width) >> 1);
    const y = Math.max(0, (canvas.height - USUAL_HEIGHT) >> 1);
    const margin = canvas.height >= 8 ? 2 : Number(canvas.height >= 3);
    const height = (this.#height = Math.max(1, canvas.height - y - 2 * margin));
    if (margin > 0) {
      canvas.paint(x, y + margin - 1, glyphs.across.repeat(margin > 1 ? width : 0), theme.muted);
      canvas.write(x, y, [{ text: shortened(format(this.title), width), style: theme.heading }]);
      drawKeyBar(canvas, [...this.tips, BACK], (key) => this.key(key));
    }

    const { lines, focusLine } = this.#layOut(canvas.look);
    if (this.#followsFocus && focusLine !== undefined) this.#reveal(focusLine);
    this.#followsFocus = false;
    const top = (this.#top = Math.max(0, Math.min(this.#top, lines.length - height)));
    lines.slice(top, top + height).forEach((line, i) => canvas.write(x, y + margin + i, line));
    if (focusLine !== undefined && focusLine >= top && focusLine < top + height)
      canvas.paint(x - 2, y + margin + focusLine - top, glyphs.right, theme.key);
    drawScrollBar(
      canvas,
      { x: x + width + 1, y: y + margin, length: height },
      { first: top, shown: height, total: lines.length },
    );
  }

  key(key: string, typed: string = key): void {
    const controls = this.#controls();
    const row = controls.at(this.#focus);
    if (row?.key?.(row.paste ? typed : key, this.#fresh)) {
      this.#fresh = false;
      return;
    }
    if (this.onKey(key)) return;
    const control = controlOfKey(key, this.host.keys);
    if (key === 'Enter') this.submit?.();
    else if (Object.hasOwn(VERTICAL_STEPS, key)) this.#step(VERTICAL_STEPS[key], controls.length);
    else if (key === 'PageUp' || key === 'PageDown')
      this.#top += key === 'PageUp' ? -this.#height : this.#height;
    else if (key === 'Escape' || (control && control === this.control)) this.host.back();
    else if (control && isScreenControl(control)) this.host.control(control);
  }

  wheel({ step }: WheelInput): void {
    this.#top += step * WHEEL_LINES;
  }

  paste(text: string): void {
    this.#controls().at(this.#focus)?.paste?.(text, this.#fresh);
    this.#fresh = false;
  }

  #controls(rows: Row[] = this.rows()): Row[] {
    const controls = rows.filter((row) => row.key);
    this.#focus = Math.max(0, Math.min(this.#focus, controls.length - 1));
    return controls;
  }

  // Past the first or last control the page scrolls, so that the text around them can be read.
  #step(step: number, controlCount: number): void {
    const next = this.#focus + step;
    if (next >= 0 && next < controlCount) this.focusOn(next);
    else this.#top += step;
  }

  #reveal(line: number): void {
    const spare = Math.min(2, (this.#height - 1) >> 1);
    this.#top = Math.max(line + spare - this.#height + 1, Math.min(this.#top, line - spare));
  }

  #layOut(look: Look): { lines: Line[]; focusLine?: number } {
    const problem = this.#problem ? [paragraph(this.#problem, 'warning'), GAP] : [];
    const rows = [...problem, ...this.rows()];
    const labelWidth = Math.max(0, ...rows.map(({ label = '' }) => widthOf(format(label))));
    const context = { ...look, width: this.width, labelWidth, fresh: this.#fresh };
    const controls = this.#controls(rows);
    const lines: Line[] = [];
    let focusLine: number | undefined;
    for (const row of rows) {
      const index = controls.indexOf(row);
      const focused = index === this.#focus;
      if (focused) focusLine = lines.length;
      const own = row.lines({ ...context, focused });
      lines.push(...(index < 0 ? own : own.map((line) => this.#focusing(line, index))));
    }
    return { lines, focusLine };
  }

  /** A click anywhere on a control gives it the focus. */
  #focusing(line: Line, index: number): Line {
    return line.map((span) => ({
      ...span,
      onClick: () => {
        this.focusOn(index);
        span.onClick?.();
      },
    }));
  }
}
