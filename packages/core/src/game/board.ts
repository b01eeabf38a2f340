import { checkOptions } from '../arguments.ts';
import { MinesweeperError } from '../errors.ts';
import { checkSpec, specName, specOf, type BoardSpec } from '../layout/board-spec.ts';
import { cellOfIndex, isOnBoard, neighbourIndices, type Cell } from '../layout/cell.ts';
import { Grid } from '../layout/grid.ts';
import { MaskView, type BoardView } from './board-view.ts';
import { Command } from './command.ts';
import { cellsOf, Mask } from './mask.ts';
import { FLAG, HIDDEN } from './position.ts';

export type Outcome = 'unfinished' | 'won' | 'lost';

/** Why a command changed nothing. */
export type Refusal =
  | 'game-over'
  | 'off-board'
  | 'flagged'
  | 'already-open'
  | 'not-flagged'
  | 'not-open'
  | 'flags-differ'
  | 'nothing-to-open';

/** What a command did. */
export interface Change {
  /** The cells that now show something else. A mine that went off is not among them. */
  readonly changed: readonly Cell[];
  /** How many safe cells it opened. */
  readonly opened: number;
  readonly refusal?: Refusal;
}

/** A Grid under a visibility mask. Made from a spec, it takes flags while it waits for `lay`. */
export class Board {
  readonly view: BoardView;
  readonly #mask: Mask;
  readonly #cascade: boolean;
  readonly #around = new Int32Array(8);
  readonly #exploded: Cell[] = [];
  #grid: Grid | undefined;

  constructor(source: Grid | BoardSpec, rules: { readonly cascade?: boolean } = {}) {
    checkOptions(rules);
    const spec = source instanceof Grid ? specOf(source) : source;
    checkSpec(spec);
    this.#mask = new Mask(spec);
    this.#cascade = rules.cascade ?? true;
    this.view = new MaskView(spec, this.#mask);
    if (source instanceof Grid) this.#grid = source;
  }

  get grid(): Grid | undefined {
    return this.#grid;
  }

  /** The mines that were opened: one, or several after a chord. */
  get exploded(): readonly Cell[] {
    return this.#exploded;
  }

  get outcome(): Outcome {
    if (this.#exploded.length > 0) return 'lost';
    const { codes, openCount } = this.#mask;
    return openCount + this.view.mineCount === codes.length ? 'won' : 'unfinished';
  }

  /** For hot loops: a row-major index, unchecked. */
  isOpenAtIndex(index: number): boolean {
    return this.#mask.codes[index] < HIDDEN;
  }

  /** Whether the command is the first real open, which `lay` has to precede. */
  needsGridFor({ isOpen, x, y }: Command): boolean {
    return !this.#grid && isOpen && isOnBoard(this.view, x, y) && this.view.cellAt(x, y) !== 'flag';
  }

  lay(grid: Grid): void {
    const expected = specName(specOf(this.view));
    if (this.#grid || !(grid instanceof Grid) || specName(specOf(grid)) !== expected) {
      throw new MinesweeperError('no-board', `This board takes one Grid, of ${expected}.`);
    }
    this.#grid = grid;
  }

  /** Makes `view.changed` list everything that shows, for a player who joins mid-game. */
  catchUp(): void {
    this.#mask.beginCatchUp();
  }

  apply(command: Command): Change {
    const mask = this.#mask;
    const openBefore = mask.openCount;
    mask.beginStep();
    const refusal = this.#perform(Command.from(command));
    if (refusal) return { changed: [], opened: 0, refusal };
    return new AppliedChange(mask, mask.openCount - openBefore, this.view.width);
  }

  #perform({ action, x, y }: Command): Refusal | undefined {
    if (this.outcome !== 'unfinished') return 'game-over';
    if (!isOnBoard(this.view, x, y)) return 'off-board';
    const index = y * this.view.width + x;
    const code = this.#mask.codes[index];
    if (action === 'chord') return code < HIDDEN ? this.#chord(index, code) : 'not-open';
    if (code < HIDDEN) return 'already-open';
    if (action === 'unflag' && code !== FLAG) return 'not-flagged';
    if (action !== 'unflag' && code === FLAG) return 'flagged';

    if (action === 'open') {
      this.#reveal(index);
      this.#spread();
    } else {
      this.#mask.set(index, action === 'flag' ? FLAG : HIDDEN);
    }
    return undefined;
  }

  #chord(index: number, number: number): Refusal | undefined {
    const { codes } = this.#mask;
    const around = this.#around;
    const count = neighbourIndices(this.view, index, around);
    let flags = 0;
    let hidden = 0;
    for (let i = 0; i < count; i++) {
      if (codes[around[i]] === FLAG) flags++;
      if (codes[around[i]] === HIDDEN) hidden++;
    }
    if (hidden === 0) return 'nothing-to-open';
    if (flags !== number) return 'flags-differ';
    this.#revealAround(index);
    this.#spread();
    return undefined;
  }

  // The step's list of changes doubles as the queue of a breadth-first search.
  #spread(): void {
    if (!this.#cascade) return;
    const mask = this.#mask;
    for (let next = 0; next < mask.changeCount; next++) {
      if (mask.codes[mask.changes[next]] === 0) this.#revealAround(mask.changes[next]);
    }
  }

  #revealAround(index: number): void {
    const around = this.#around;
    const count = neighbourIndices(this.view, index, around);
    for (let i = 0; i < count; i++) {
      if (this.#mask.codes[around[i]] === HIDDEN) this.#reveal(around[i]);
    }
  }

  #reveal(index: number): void {
    const grid = this.#grid;
    if (!grid) throw new MinesweeperError('no-board', 'Lay a Grid before opening a cell.');
    if (grid.isMineAtIndex(index)) this.#exploded.push(cellOfIndex(index, grid.width));
    else this.#mask.set(index, grid.numberAtIndex(index));
  }
}

// Copying a typed array costs more than a few objects do, and far less than many.
const FEW_CELLS = 64;

class AppliedChange implements Change {
  readonly opened: number;
  readonly #width: number;
  #cells: readonly Cell[] | Int32Array;

  constructor(mask: Mask, opened: number, width: number) {
    this.opened = opened;
    this.#width = width;
    this.#cells =
      mask.changeCount <= FEW_CELLS ? mask.changed : mask.changes.slice(0, mask.changeCount);
  }

  get changed(): readonly Cell[] {
    if (this.#cells instanceof Int32Array) {
      this.#cells = cellsOf(this.#cells, this.#cells.length, this.#width);
    }
    return this.#cells;
  }
}
