import { Player, specOf, type BoardView, type Command, type Setup } from '@minesweeper/core';
import { ClickPlanner } from '@minesweeper/solver';
import { firstCell } from './first-cell.ts';
import { isOpen, stepToOpen } from './open.ts';

/** Guesses as `best` does, and clears the safe cells with whatever flags and chords save clicks. */
export class EfficientBot extends Player {
  readonly #effort: number;
  #planner!: ClickPlanner;
  #setup!: Setup;

  constructor(effort: number = 1) {
    super();
    this.#effort = effort;
  }

  override start(setup: Setup): void {
    this.#planner = new ClickPlanner(specOf(setup), { cascade: setup.rules.cascade });
    this.#setup = setup;
  }

  nextCommand(view: BoardView): Command {
    const { start } = this.#setup;
    this.#planner.see(view);
    if (start && !isOpen(view, start)) return stepToOpen(view, start);
    if (view.openCount === 0) return stepToOpen(view, firstCell(this.#setup));
    return this.#planner.safeCommand() ?? this.#planner.guess(this.#effort);
  }
}
