import type { Cell } from '@minesweeper/core';
import type { Solver } from '@minesweeper/solver';
import { SolverBot } from './solver-bot.ts';

/** Opens the cell most likely to win the game, which is not always the safest. */
export class BestBot extends SolverBot {
  protected choose(solver: Solver): Cell | undefined {
    return solver.bestCell();
  }
}
