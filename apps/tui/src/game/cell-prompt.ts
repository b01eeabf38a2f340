import { parseCell } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui';
import type { Host } from '../app/view.ts';
import type { Canvas } from '../drawing/canvas.ts';
import { attempt } from '../forms/attempt.ts';

const MAX_LENGTH = 8;

/** Asks for a cell's name in the bottom row, with the board still in sight, and puts the cursor there. */
export class CellPrompt {
  readonly #host: Host;
  readonly #close: () => void;
  #typed = '';

  constructor(host: Host, close: () => void) {
    this.#host = host;
    this.#close = close;
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas.look;
    canvas.write(1, canvas.height - 1, [
      { text: `${format(text.goTo())} `, style: theme.key },
      { text: `${this.#typed}_`.padEnd(MAX_LENGTH + 1), style: theme.inset },
    ]);
  }

  key(key: string): void {
    if (key === 'Enter' && this.#typed) this.#go();
    if (key === 'Enter' || key === 'Escape') this.#close();
    else if (key === 'Backspace') this.#typed = this.#typed.slice(0, -1);
    else if (key.length === 1) this.type(key);
  }

  type(text: string): void {
    this.#typed = (this.#typed + text.replace(/\s+/g, ' ').toUpperCase()).slice(0, MAX_LENGTH);
  }

  #go(): void {
    const cell = attempt(() => parseCell(this.#typed, this.#host.state.scene));
    void this.#host.dispatch(
      cell.problem
        ? { type: 'tell', message: cell.problem, tone: 'warning' }
        : { type: 'cursor', to: cell.value },
    );
  }
}
