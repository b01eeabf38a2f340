import { cellOfIndex, type Cell, type Size } from '../layout/cell.ts';
import { FLAG, HIDDEN } from './position.ts';

/** What is showing, and what the last step changed. It holds nothing about mines. */
export class Mask {
  readonly codes: Uint8Array;
  openCount = 0;
  flagCount = 0;
  /** The indices changed in this step are the first `changeCount` of these. */
  readonly changes: Int32Array;
  changeCount = 0;
  readonly #width: number;
  #changed: readonly Cell[] | undefined;

  constructor({ width, height }: Size) {
    this.#width = width;
    this.codes = new Uint8Array(width * height).fill(HIDDEN);
    this.changes = new Int32Array(width * height);
  }

  // Built on demand: a cascade over a million cells should not cost a million objects.
  get changed(): readonly Cell[] {
    return (this.#changed ??= cellsOf(this.changes, this.changeCount, this.#width));
  }

  beginStep(): void {
    this.changeCount = 0;
    this.#changed = undefined;
  }

  /** Starts a step that counts everything showing as new, for a player who joins mid-game. */
  beginCatchUp(): void {
    this.beginStep();
    this.codes.forEach((code, index) => {
      if (code !== HIDDEN) this.changes[this.changeCount++] = index;
    });
  }

  /** A cell may be set once in a step. */
  set(index: number, code: number): void {
    const before = this.codes[index];
    this.openCount += Number(code < HIDDEN) - Number(before < HIDDEN);
    this.flagCount += Number(code === FLAG) - Number(before === FLAG);
    this.codes[index] = code;
    this.changes[this.changeCount++] = index;
  }
}

export function cellsOf(indices: ArrayLike<number>, count: number, width: number): Cell[] {
  const cells: Cell[] = [];
  for (let i = 0; i < count; i++) cells.push(cellOfIndex(indices[i], width));
  return cells;
}
