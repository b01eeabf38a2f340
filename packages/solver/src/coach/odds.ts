// The coach's questions to the solver. It holds a position as mask codes, by row-major index.
import {
  cellOfIndex,
  POSITION_GLYPHS,
  type BoardSpec,
  type Cell,
  type Position,
} from '@minesweeper/core';
import { probabilities } from '../analyse.ts';
import { Solver } from '../solver.ts';

export interface Odds {
  readonly exact: boolean;
  /** Each hidden cell's chance of a mine. */
  readonly risk: Float64Array;
  /** The proven cells. */
  readonly safe: readonly number[];
  readonly mines: readonly number[];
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
export function bestGuessOf(position: Position): number {
  const { x, y } = solverAt(position).bestCell() as Cell;
  return y * position.width + x;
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
