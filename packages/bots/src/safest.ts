import type { Cell } from '@minesweeper/core';
import type { Solver } from '@minesweeper/solver';
import { SolverBot } from './solver-bot.ts';

/** Opens the cell least likely to be a mine. */
export class SafestBot extends SolverBot {
  protected choose(solver: Solver): Cell | undefined {
    return solver.safestCell();
  }
}
