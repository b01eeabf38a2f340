import { HumanPlayer } from '@minesweeper/old-play';

/** The person at the terminal. Which cells changed is of no interest: blessed works that out. */
export class TuiPlayer extends HumanPlayer {
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    super();
    this.#redraw = redraw;
  }

  protected draw(): void {
    this.#redraw();
  }
}
