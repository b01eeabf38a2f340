import {
  Board,
  cellOfIndex,
  Command,
  FLAG,
  gridOf,
  HIDDEN,
  MAX_GAME_SIDE,
  type CellPair,
  type GameRecord,
  type JudgedMove,
  type Review,
} from '@minesweeper/core';
import { codesOf, oddsOf, type Odds } from '../odds.ts';
import { recognise } from '../patterns/recognise.ts';
import { isMistake } from '../review/judge-game.ts';
import { puzzleCode } from './puzzle-code.ts';
import { safestCells } from './puzzle.ts';
import { areaAround, cut, positionIn, withFlags, type Area, type Situation } from './situation.ts';

/** A mistake of a game, as a puzzle. */
export interface Mistake {
  /** Its place in the record's moves. */
  readonly index: number;
  readonly code: string;
}

/** The sides of the pieces that are tried, before the whole board is taken. */
const SIDES = [7, 9, 12, 16];

/** How far a piece may let a cell's risk stray from what it was in the game. */
const RISK_TOLERANCE = 0.05;

/** Each error of a review, as the smallest piece of its position that poses the same problem. */
export function mistakesIn(record: GameRecord, review: Review): Mistake[] {
  const errors = new Map(review.moves.filter(isMistake).map((move) => [move.index, move]));
  if (errors.size === 0) return [];
  const grid = gridOf(record);
  const board = new Board(grid, record.rules);
  const mistakes: Mistake[] = [];
  for (const [index, move] of record.moves.entries()) {
    const error = errors.get(index);
    // Before the first open there is nothing to reason about.
    if (error && board.view.openCount > 0) {
      const piece = pieceFor({ grid, codes: codesOf(board.view.toPosition()) }, error);
      if (piece) mistakes.push({ index, code: puzzleCode(piece) });
    }
    board.apply(Command.from(move));
  }
  return mistakes;
}

function pieceFor(played: Situation, { cell, better = cell }: JudgedMove): Situation | undefined {
  const odds = oddsOf(positionIn(played));
  const { pattern } = recognise(positionIn(played));
  // A flag that nothing proves would give the answer away, or mislead.
  const whole = withFlags(
    played,
    odds.mines.filter((mine) => played.codes[mine] === FLAG),
  );
  const { width, height } = whole.grid;
  for (const area of areasAround(whole, better, cell)) {
    const piece = cut(whole, area);
    if (!piece?.codes.some((code) => code < HIDDEN)) continue;
    const found = oddsOf(positionIn(piece));
    const inWhole = (at: number): number => {
      const { x, y } = cellOfIndex(at, area.width);
      return (area.y + y) * width + area.x + x;
    };
    const keepsItsFlags = piece.codes.every((code, at) => code !== FLAG || found.risk[at] === 1);
    if (!found.exact || !keepsItsFlags || !posesTheSame(piece, found, odds, inWhole)) continue;
    if (pattern === 'one' || recognise(positionIn(piece)).pattern !== 'one') return piece;
  }
  const canBeJudged = odds.exact || odds.safe.length > 0;
  return canBeJudged && Math.max(width, height) <= MAX_GAME_SIDE ? whole : undefined;
}

/** Small areas before large ones, and of one size those that also show the cell that was played. */
function areasAround({ grid }: Situation, [x, y]: CellPair, played: CellPair): Area[] {
  const distance = (area: Area): number =>
    Math.hypot(area.x + area.width / 2 - played[0], area.y + area.height / 2 - played[1]);
  return SIDES.flatMap((side) => {
    const shifts = [-2, -1, 0, 1, 2].map((step) => step * Math.round(side / 7));
    return shifts
      .flatMap((dx) =>
        shifts.map((dy) => areaAround(grid, x + dx, y + dy, { width: side, height: side })),
      )
      .sort((a, b) => distance(a) - distance(b));
  });
}

/** Cutting can prove cells that the game did not, and it changes the odds. Neither may matter. */
function posesTheSame(
  piece: Situation,
  found: Odds,
  real: Odds,
  inWhole: (cell: number) => number,
): boolean {
  if (real.safe.length > 0) {
    return found.safe.length > 0 && found.safe.every((cell) => real.risk[inWhole(cell)] === 0);
  }
  const least = real.risk.reduce((low, risk) => (risk < low ? risk : low), 1);
  const hasChoice = piece.codes.some((code, cell) => code >= HIDDEN && found.risk[cell] < 1);
  return (
    found.safe.length === 0 &&
    hasChoice &&
    safestCells(piece, found).every((cell) => real.risk[inWhole(cell)] < least + RISK_TOLERANCE) &&
    found.risk.every(
      (risk, cell) => !(Math.abs(risk - real.risk[inWhole(cell)]) > 3 * RISK_TOLERANCE),
    )
  );
}
