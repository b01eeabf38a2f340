import {
  checkOptions,
  toPair,
  type Analysis,
  type CellPair,
  type Position,
} from '@minesweeper/core';
import { checkHasRows } from './arguments.ts';
import { Solver, type Probabilities, type SolverOptions } from './solver.ts';

export type CertainCells = Pick<Analysis, 'exact' | 'safe' | 'mines'>;

const MAX_KEPT_CELLS = 10_000;

// Making a Solver costs more than a count does, and questions come in runs about one board.
let kept: { readonly key: readonly unknown[]; readonly solver: Solver } | undefined;

/** Everything that a position implies. Throws an ImpossiblePositionError if no layout fits. */
export function analyse(position: Position, options: SolverOptions = {}): Analysis {
  const solver = solverAt(position, options);
  const { width, rows } = position;
  const found = solver.probabilities();
  const best = solver.bestCell();
  const rowAt = (y: number): (number | null)[] =>
    Array.from(found.risks.subarray(y * width, (y + 1) * width), (risk) =>
      risk >= 0 ? risk : null,
    );
  return {
    ...certainIn(found, width),
    probabilities: rows.map((_, y) => rowAt(y)),
    best: best ? toPair(best) : null,
  };
}

/** As `analyse`, without the search for a guess. */
export function probabilities(position: Position, options: SolverOptions = {}): Probabilities {
  return solverAt(position, options).probabilities();
}

/** The hidden cells that are certainly safe and certainly mines, in row order. */
export function certainCells(position: Position, options: SolverOptions = {}): CertainCells {
  return certainIn(probabilities(position, options), position.width);
}

function certainIn({ exact, risks }: Probabilities, width: number): CertainCells {
  const safe: CellPair[] = [];
  const mines: CellPair[] = [];
  for (let index = 0; index < risks.length; index++) {
    const list = risks[index] === 0 ? safe : risks[index] === 1 ? mines : undefined;
    list?.push([index % width, Math.floor(index / width)]);
  }
  return { exact, safe, mines };
}

function solverAt(position: Position, options: SolverOptions): Solver {
  checkHasRows(position);
  checkOptions(options);
  const { width, height, mines, rows } = position;
  const key = [width, height, mines, options.budget, options.effort];
  const solver = kept?.key.every((part, i) => part === key[i])
    ? kept.solver
    : new Solver(position, options);
  if (width * height <= MAX_KEPT_CELLS) kept = { key, solver };
  solver.reset(rows);
  return solver;
}
