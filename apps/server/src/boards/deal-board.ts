// Runs on a worker thread, since a dense no-guess board can take a second to find.
import { createBot } from '@minesweeper/bots';
import { noGuessGrid } from '@minesweeper/coach';
import {
  centreOf,
  Game,
  MinesweeperError,
  resolveRules,
  shareCleared,
  toPair,
} from '@minesweeper/core';
import {
  progressOf,
  secretSeed,
  type BoardRequest,
  type SolutionStep,
  type SolvedDeal,
} from './deal.ts';

/** A small board is now and then cleared by its start alone, which would leave nothing to race. */
const MAX_TRIES = 20;

/** Undefined when no such board exists, since an error loses its code between threads. */
export async function dealBoard(request: BoardRequest): Promise<SolvedDeal | undefined> {
  try {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const solved = await findAndSolve(request);
      if (solved.solution.length > 0) return solved;
    }
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
  }
  return undefined;
}

async function findAndSolve({ spec, grade }: BoardRequest): Promise<SolvedDeal> {
  const rules = resolveRules(spec, { noGuess: true, grade });
  const start = centreOf(spec);
  const { grid } = noGuessGrid({ spec, grade, seed: secretSeed(), index: 0, first: start });
  const steps: SolutionStep[] = [];
  const game: Game = new Game(grid, createBot('safest'), {
    rules,
    start,
    onMove: ({ x, y }) => steps.push([x, y, progressOf(shareCleared(game.view))]),
  });
  await game.play();
  const source = grid.mines().map(({ x, y }) => y * spec.width + x);
  const [[, , opening], ...solution] = steps;
  return { deal: { spec, rules, start: toPair(start), source }, opening, solution };
}
