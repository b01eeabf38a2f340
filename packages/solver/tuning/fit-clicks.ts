// pnpm tune-clicks [ROUNDS] [SEED]: prints a table for src/clicks/click-weights.ts. Each round nudges
// all the weights at random, one way and the other, plays the same boards with both, and moves
// towards the more efficient. It starts from the table in use.
import {
  bbbv,
  Board,
  Command,
  LEVELS,
  RandomGridGenerator,
  seededRandom,
  type Grid,
} from '@minesweeper/core';
import { ClickPlanner } from '../src/clicks/click-planner.ts';
import { CLICK_WEIGHTS, type ClickWeights } from '../src/clicks/click-weights.ts';

const rounds = Number(process.argv[2] ?? 30_000);
const seed = process.argv[3] ?? 'tune';
const NUDGE = 0.2;
const FIRST_RATE = 0.0011;
const REPORT_EVERY = 4000;

const generator = new RandomGridGenerator(LEVELS.expert, seed);
const random = seededRandom(seed);
const names = Object.keys(CLICK_WEIGHTS) as (keyof ClickWeights)[];

/** In percent. Undefined if the safest guesses lose the game, since only won games count. */
function efficiencyOn(grid: Grid, weights: ClickWeights): number | undefined {
  const board = new Board(grid);
  const planner = new ClickPlanner(LEVELS.expert, { weights });
  let clicks = 1;
  for (board.apply(Command.open(0, 0)); board.outcome === 'unfinished'; clicks++) {
    planner.see(board.view);
    board.apply(planner.safeCommand() ?? planner.guess(0));
  }
  return board.outcome === 'won' ? (100 * bbbv(grid)) / clicks : undefined;
}

function moved(weights: ClickWeights, direction: readonly number[], by: number): ClickWeights {
  const entries = names.map((name, i) => [name, weights[name] + by * direction[i]]);
  return Object.fromEntries(entries) as ClickWeights;
}

let weights: ClickWeights = CLICK_WEIGHTS;
let sum = 0;
for (let round = 1; round <= rounds;) {
  const grid = generator.next([{ x: 0, y: 0 }]);
  const direction = names.map(() => 2 * random(2) - 1);
  const ahead = efficiencyOn(grid, moved(weights, direction, NUDGE));
  const behind = ahead && efficiencyOn(grid, moved(weights, direction, -NUDGE));
  if (!ahead || !behind) continue;
  weights = moved(weights, direction, FIRST_RATE * (1 - round / rounds) * (ahead - behind));
  sum += (ahead + behind) / 2;
  if (round++ % REPORT_EVERY > 0) continue;
  console.error(`Round ${round - 1}: ${(sum / REPORT_EVERY).toFixed(1)}% while nudged.`);
  sum = 0;
}
for (const name of names) console.log(`  ${name}: ${Number(weights[name].toFixed(2))},`);
