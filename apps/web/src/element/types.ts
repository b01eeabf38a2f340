// The public types of `minesweeper/element`. This file imports nothing, and is shipped as it is.

/** A move that changed the board. `x` and `y` count from 0 at the top left. */
export interface MoveDetail {
  readonly action: 'open' | 'flag' | 'unflag' | 'chord';
  readonly x: number;
  readonly y: number;
  /** The cell's name, such as `C4`. */
  readonly cell: string;
  readonly timeMs: number;
}

/** The end of a game, or the answer to a puzzle. */
export interface ResultDetail {
  readonly won: boolean;
  readonly timeMs: number;
  readonly clicks: number;
  /** The player had help, such as a hint or an undo, or knew the board. */
  readonly assisted: boolean;
  /** The game as the text of a JSON replay. A puzzle has none. */
  readonly replay?: string;
}

export interface MinesweeperBoardEvents {
  'minesweeper-move': CustomEvent<MoveDetail>;
  'minesweeper-result': CustomEvent<ResultDetail>;
}

/** It is set up through its attributes. */
export interface MinesweeperBoard extends HTMLElement {
  /** Begins afresh with what the attributes ask for. */
  restart(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'minesweeper-board': MinesweeperBoard;
  }
  // The events bubble, so any element or the document may hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends MinesweeperBoardEvents {}
}
