import {
  checkArgument,
  checkOptions,
  checkPosition,
  toPair,
  type Cell,
  type Position,
} from '@minesweeper/core';
import { checkBudget, checkMoves, checkSeed } from '../arguments.ts';
import { candidatesOf, shortlist } from '../guessing/candidates.ts';
import { safestOf } from '../guessing/guess.ts';
import { OPEN } from '../knowledge/states.ts';
import { Solver } from '../solver.ts';
import { exactChances } from './exact-chances.ts';
import { exactly } from './interval.ts';
import { PlayOuts, SEARCH_STEPS_PER_STEP, type Result } from './play-outs.ts';
import { rankByPlayOuts, rankExactly, type Opening, type WinChance } from './ranking.ts';

export interface WinChanceOptions {
  /** How many steps it may take in all. Four times as many halve the interval. */
  readonly budget?: number;
  /** Fixes the layouts that are drawn. */
  readonly seed?: string;
  /** How many of the solver's own guesses to compare: 5 by default, and at least its first choice. */
  readonly candidates?: number;
  /** Further moves to compare. Each is the hidden cells that it opens together. */
  readonly moves?: readonly (readonly Cell[])[];
}

/** About a second, which is 500 play-outs from early in an Expert game. */
const DEFAULT_STEPS = 8_000_000;
const STEPS_BETWEEN_REPORTS = 1_000_000;
/** An Expert game takes about a hundredth of this. */
const MAX_STEPS_PER_PLAY_OUT = 2_000_000;
/** Beyond this, more play-outs would only measure how the play-outs' own player falls short. */
const MAX_PLAY_OUTS = 20_000;
/** Play at this effort wins nearly as often as at the default, in half the time. */
const PLAY_OUT_EFFORT = 0.25;
/** Guesses that promise less than this share of the best are not listed. */
const LISTED = 0.6;

/**
 * The chance that best play wins from a position, and the same for each candidate move. Throws an
 * ImpossiblePositionError if no layout fits.
 */
export function winChance(position: Position, options: WinChanceOptions = {}): WinChance {
  const estimates = sharpenWinChance(position, options);
  for (;;) {
    const { done, value } = estimates.next();
    if (done) return value;
  }
}

/** As `winChance`, but yields a rougher answer every tenth of a second or so, and returns the last. */
export function* sharpenWinChance(
  position: Position,
  options: WinChanceOptions = {},
): Generator<WinChance, WinChance> {
  checkOptions(options);
  const { budget = DEFAULT_STEPS, seed = '', candidates = 5, moves: asked = [] } = options;
  checkPosition(position);
  checkBudget(budget);
  checkArgument(
    Number.isInteger(candidates) && candidates > 0,
    'bad-option',
    'a whole number of candidates from 1',
    candidates,
  );
  checkSeed(seed);
  checkMoves(asked);

  const { rows } = position;
  const solver = new Solver(position);
  solver.reset(rows);
  const choice = solver.bestCell();
  if (!choice) return { ...exactly(1), moves: [], playOuts: 0 };

  const playOuts = new PlayOuts(position, PLAY_OUT_EFFORT);
  const { field, counter } = playOuts;
  const isCounted = playOuts.load(rows) && playOuts.decideProven();
  const toCell = (cell: number): Cell => ({ x: field.xOf(cell), y: field.yOf(cell) });
  const openingOf = (cells: readonly Cell[]): Opening => ({
    cells: cells.map(toPair),
    risk: 1 - solver.chanceAllSafe(cells),
  });
  const hiddenOf = ({ cells }: Opening): number[] =>
    cells.map(([x, y]) => field.cellAt(x, y)).filter((cell) => field.state[cell] !== OPEN);

  const own = new Set([field.cellAt(choice.x, choice.y)]);
  if (isCounted && !solver.safeCell()) {
    const listed = shortlist(candidatesOf(counter), candidates, LISTED).map(({ cell }) => cell);
    for (const cell of [safestOf(counter), ...listed]) if (own.size < candidates) own.add(cell);
  }
  const moves = distinct([...[...own].map((cell) => [toCell(cell)]), ...asked].map(openingOf));
  const cellsByMove = moves.map(hiddenOf);

  const searchSteps = (budget / 2) * SEARCH_STEPS_PER_STEP;
  const exact = isCounted && exactChances(counter, cellsByMove, searchSteps);
  if (exact) {
    return exact.byMove.includes(exact.chance)
      ? rankExactly(moves, exact.byMove)
      : rankExactly([openingOf([toCell(exact.cell)]), ...moves], [exact.chance, ...exact.byMove]);
  }

  const results = moves.map((): Result[] => []);
  const stepsEach = Math.min(MAX_STEPS_PER_PLAY_OUT, budget / moves.length);
  for (let layout = 1, reportedAt = playOuts.steps; ; layout++) {
    cellsByMove.forEach((cells, i) =>
      results[i].push(playOuts.play(rows, cells, `${seed} ${layout}`, stepsEach)),
    );
    if (!isCounted || playOuts.steps >= budget || layout === MAX_PLAY_OUTS)
      return rankByPlayOuts(moves, results);
    if (playOuts.steps < reportedAt + STEPS_BETWEEN_REPORTS) continue;
    reportedAt = playOuts.steps;
    yield rankByPlayOuts(moves, results);
  }
}

function distinct(moves: readonly Opening[]): Opening[] {
  return [...new Map(moves.map((move) => [move.cells.join(' '), move])).values()];
}
