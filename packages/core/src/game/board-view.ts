import type { BoardSpec } from '../layout/board-spec.ts';
import { cellOfIndex, neighboursOf, type Cell } from '../layout/cell.ts';
import { checkedIndex } from '../layout/grid.ts';
import type { Mask } from './mask.ts';
import { FLAG, HIDDEN, POSITION_GLYPHS, type Position } from './position.ts';

/** An open cell's number (0 to 8), or what covers the cell. */
export type CellState = number | 'hidden' | 'flag';

/** All that a Player gets to see. It is live, and no path leads from it to the mines. */
export interface BoardView {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  /** Mines less flags; negative when there are too many flags. */
  readonly minesLeft: number;
  readonly openCount: number;
  /** The cells that the last command changed. In a game taken over midway: all that show. */
  readonly changed: readonly Cell[];
  cellAt(x: number, y: number): CellState;
  /** Every cell, in row order. */
  cells(): Cell[];
  neighbours(x: number, y: number): Cell[];
  toPosition(): Position;
}

export class MaskView implements BoardView {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  readonly #mask: Mask;

  constructor({ width, height, mines }: BoardSpec, mask: Mask) {
    this.width = width;
    this.height = height;
    this.mineCount = mines;
    this.#mask = mask;
    Object.freeze(this);
  }

  get minesLeft(): number {
    return this.mineCount - this.#mask.flagCount;
  }

  get openCount(): number {
    return this.#mask.openCount;
  }

  get changed(): readonly Cell[] {
    return this.#mask.changed;
  }

  cellAt(x: number, y: number): CellState {
    const code = this.#mask.codes[checkedIndex(this, x, y)];
    return code === HIDDEN ? 'hidden' : code === FLAG ? 'flag' : code;
  }

  cells(): Cell[] {
    return Array.from(this.#mask.codes, (_, index) => cellOfIndex(index, this.width));
  }

  neighbours(x: number, y: number): Cell[] {
    checkedIndex(this, x, y);
    return neighboursOf(this, x, y);
  }

  toPosition(): Position {
    const { width, height } = this;
    const { codes } = this.#mask;
    const rows: string[] = [];
    for (let y = 0; y < height; y++) {
      const glyphs: number[] = [];
      for (let x = 0; x < width; x++) glyphs.push(POSITION_GLYPHS.charCodeAt(codes[y * width + x]));
      rows.push(String.fromCharCode(...glyphs));
    }
    return { width, height, mines: this.mineCount, rows };
  }
}
