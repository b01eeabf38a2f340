import type { BoardView, Cell, Command, GameResult } from '@minesweeper/core';
import { HumanPlayer, type Redraw } from '@minesweeper/old-play';
import { BoardGrid } from '../board/board-grid.ts';
import { Ripple } from '../board/ripple.ts';
import { guardAgainstDoubleClicks } from './double-click.ts';
import { followMouse } from './mouse.ts';
import { followTouch } from './touch.ts';

/** A chord opens at most this many cells by itself; more is a cascade. */
const MOST_WITHOUT_CASCADE = 8;

/** A person at a browser. */
export class WebPlayer extends HumanPlayer {
  readonly board = new BoardGrid('Minefield');
  /** Swaps opening and flagging, for tap and hold and for the two mouse buttons. */
  flagMode = false;
  holdMs = 300;
  readonly #ripple = new Ripple();

  constructor() {
    super();
    const { board } = this;
    board.field.append(this.#ripple.element);
    guardAgainstDoubleClicks(board);
    followMouse(board, this);
    followTouch(board, {
      holdMs: () => this.holdMs,
      press: (cell, held) => {
        const flags = held !== this.flagMode && typeof this.lookAt(cell.x, cell.y) !== 'number';
        void (flags ? this.toggleFlag(cell) : this.open(cell));
      },
    });
  }

  override nextCommand(view: BoardView, signal: AbortSignal): Promise<Command> {
    if (view !== this.view) this.#ripple.stop();
    else if (view.changed.length > MOST_WITHOUT_CASCADE)
      this.#ripple.play(this.cursor, view.changed);
    return super.nextCommand(view, signal);
  }

  override finish(result: GameResult): void {
    super.finish(result);
    if (result.won) this.#ripple.play(this.cursor, this.view.cells());
  }

  /** A hint points at its cell even when the cursor is there already, and scrolled out of view. */
  override async moveCursor(to: Cell): Promise<void> {
    await super.moveCursor(to);
    this.board.revealCursor();
  }

  protected draw(cells: Redraw): void {
    this.board.draw(this, cells);
    this.board.showCursor(this.cursor);
  }
}
