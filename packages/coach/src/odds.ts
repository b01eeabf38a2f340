// The coach's questions to the solver. It holds a position as mask codes, by row-major index.
import {
  cellOfIndex,
  HIDDEN,
  POSITION_GLYPHS,
  type BoardSpec,
  type Position,
} from '@minesweeper/core';
import { probabilities } from '@minesweeper/solver';
import { Solver, type BestMove } from '@minesweeper/solver';

export interface Odds {
  readonly exact: boolean;
  /** Each hidden cell's chance of a mine. */
  readonly risk: Float64Array;
  /** The proven cells. */
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

export interface BestGuess extends Pick<BestMove, 'unavoidable'> {
  readonly cell: number;
}

const GLYPH_CODES = Uint8Array.from(POSITION_GLYPHS, (glyph) => glyph.charCodeAt(0));

export function codesOf({ rows }: Position): Uint8Array {
  return Uint8Array.from(rows.join(''), (glyph) => POSITION_GLYPHS.indexOf(glyph));
}

export function positionOf({ width, height, mines }: BoardSpec, codes: Uint8Array): Position {
  const glyphs = new Array<number>(width).fill(0);
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) glyphs[x] = GLYPH_CODES[codes[y * width + x]];
    rows.push(String.fromCharCode(...glyphs));
  }
  return { width, height, mines, rows };
}

export function oddsOf(position: Position): Odds {
  const { exact, risks } = probabilities(position);
  const safe: number[] = [];
  const mines: number[] = [];
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] === 0) safe.push(cell);
    else if (risks[cell] === 1) mines.push(cell);
  }
  return { exact, risk: risks, safe, mines };
}

/** The guess most likely to win. Some hidden cell must not be a mine. */
export function bestGuessOf(position: Position): BestGuess {
  const { cell, unavoidable } = solverAt(position).bestMove() as BestMove;
  return { cell: cell.y * position.width + cell.x, unavoidable };
}

/** The hidden cell of least risk. */
export function safestIn(codes: Uint8Array, { risk }: Odds): number {
  return codes.reduce(
    (least, code, cell) => (code >= HIDDEN && !(risk[least] <= risk[cell]) ? cell : least),
    -1,
  );
}

/** The chance that one or more of these cells is a mine. */
export function riskOfAny(position: Position, cells: readonly number[]): number {
  return (
    1 - solverAt(position).chanceAllSafe(cells.map((cell) => cellOfIndex(cell, position.width)))
  );
}

function solverAt(position: Position): Solver {
  const solver = new Solver(position);
  solver.reset(position.rows);
  return solver;
}
