import { checkSpec, type BoardSpec } from '../layout/board-spec.ts';
import type { Cell } from '../layout/cell.ts';
import { checkedIndex } from '../layout/grid.ts';
import { MaskView, type BoardView, type CellState } from './board-view.ts';
import { Mask } from './mask.ts';
import { FLAG, HIDDEN, POSITION_GLYPHS, type Position } from './position.ts';

/** A BoardView of a game that runs elsewhere: in another thread, or across a pipe. */
export class Mirror {
  readonly view: BoardView;
  readonly #mask: Mask;

  constructor(spec: BoardSpec) {
    checkSpec(spec);
    this.#mask = new Mask(spec);
    this.view = new MaskView(spec, this.#mask);
  }

  /** Shows one step; the cells that differ become `view.changed`. List a cell once. */
  update(cells: Iterable<Cell & { readonly state: CellState }>): void {
    this.#mask.beginStep();
    for (const { x, y, state } of cells) {
      const code = state === 'hidden' ? HIDDEN : state === 'flag' ? FLAG : state;
      this.#show(checkedIndex(this.view, x, y), code);
    }
  }

  /** As `update`, from a whole position. */
  show({ width, rows }: Position): void {
    this.#mask.beginStep();
    rows.forEach((row, y) => {
      for (let x = 0; x < width; x++) this.#show(y * width + x, POSITION_GLYPHS.indexOf(row[x]));
    });
  }

  #show(index: number, code: number): void {
    if (this.#mask.codes[index] !== code) this.#mask.set(index, code);
  }
}
