import {
  Player,
  specName,
  specOf,
  type BoardView,
  type Cell,
  type Command,
  type Setup,
} from '@minesweeper/core';
import { checkEffort, Solver } from '@minesweeper/solver';
import { firstCell } from './first-cell.ts';
import { isOpen, stepToOpen } from './open.ts';

/** Tells a Solver what it sees, and opens the cell that `choose` gets from it. */
export abstract class SolverBot extends Player {
  readonly #effort: number;
  #solver!: Solver;
  #setup!: Setup;
  #target: Cell | undefined;

  constructor(effort: number = 1) {
    super();
    this.#effort = checkEffort(effort);
  }

  protected abstract choose(solver: Solver): Cell | undefined;

  override start(setup: Setup): void {
    const spec = specOf(setup);
    if (this.#solver && specName(this.#solver.spec) === specName(spec)) this.#solver.reset();
    else this.#solver = new Solver(spec, { effort: this.#effort });
    this.#setup = setup;
    this.#target = setup.start;
  }

  nextCommand(view: BoardView): Command {
    for (const { x, y } of view.changed) {
      const state = view.cellAt(x, y);
      if (typeof state === 'number') this.#solver.see(x, y, state);
    }
    if (!this.#target || isOpen(view, this.#target)) {
      // A game that is not over has a cell that may be safe.
      this.#target =
        view.openCount === 0 ? firstCell(this.#setup) : (this.choose(this.#solver) as Cell);
    }
    return stepToOpen(view, this.#target);
  }
}
