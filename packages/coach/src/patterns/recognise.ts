import type { CellPair, Pattern, Position, Size } from '@minesweeper/core';
import { NamedPosition } from '../hint/named-position.ts';
import { codesOf, oddsOf } from '../odds.ts';
import { cluesByCell, linkedTo, type Clue } from '../proof/clue.ts';
import { Ladder } from '../proof/ladder.ts';
import { Prover } from '../proof/prover.ts';
import { simplestMatches, type Match, type Shape } from './matches.ts';

/** Most chains lie within so many numbers of their cell, which are quicker to try than all. */
const NEAREST_NUMBERS = 10;

export interface Recognition {
  readonly pattern: Pattern;
  /** For a pattern of two to four numbers: what they come to with their known mines taken off. */
  readonly shape?: Shape;
  /** Whether they are that very shape, side by side, and need no further number. */
  readonly textbook: boolean;
  /** The numbers at one place where the pattern shows. None for `chain`, `count` and `guess`. */
  readonly numbers: readonly CellPair[];
  /** The mines that are taken off or found there, and the cells that come out safe. */
  readonly mines: readonly CellPair[];
  readonly cells: readonly CellPair[];
  /** Every cell that is provably safe, by any means. */
  readonly safe: readonly CellPair[];
}

/**
 * Names the simplest way to a safe cell. A flag counts as a known mine only if a few numbers prove
 * it. Throws for an impossible position.
 */
export function recognise(position: Position): Recognition {
  const odds = oddsOf(position);
  const { codes, pair } = new NamedPosition(position, codesOf(position));
  const { clues } = new Ladder(position, codes, odds);
  const { pattern, cells, matches } = simplestWay(position, clues, odds.safe);
  const match = matches.find(({ textbook }) => textbook) ?? matches.at(0);
  return {
    pattern,
    ...(match?.shape && { shape: match.shape }),
    textbook: match?.textbook ?? false,
    numbers: match?.numbers.map(pair) ?? [],
    mines: match?.mines.map(pair) ?? [],
    cells: (match?.cells ?? cells).map(pair),
    safe: odds.safe.map(pair),
  };
}

/** The simplest way to one of the `safe` cells, and those of them that it leads to. */
export function simplestWay(
  { width }: Size,
  clues: readonly Clue[],
  safe: readonly number[],
): { pattern: Pattern; cells: readonly number[]; matches: readonly Match[] } {
  if (safe.length === 0) return { pattern: 'guess', cells: [], matches: [] };
  const wanted = new Set(safe);
  const matches = simplestMatches(width, clues, (cell) => wanted.has(cell));
  if (matches.length === 0) return { pattern: chainOrCount(clues, safe), cells: safe, matches };
  const reached = new Set(matches.flatMap(({ cells }) => cells));
  return { pattern: matches[0].pattern, cells: safe.filter((cell) => reached.has(cell)), matches };
}

/** For safe cells that no named pattern reaches: whether the numbers suffice without the total. */
export function chainOrCount(clues: readonly Clue[], safe: readonly number[]): Pattern {
  const prover = new Prover();
  const byCell = cluesByCell(clues);
  const near = safe.filter((cell) => byCell.has(cell));
  const isProven = (most: number): boolean =>
    near.some((cell) => prover.isSpent || prover.proves(linkedTo(cell, byCell, most), cell, false));
  // A tangle that uses up the prover's steps is far too large for the total to decide.
  return isProven(NEAREST_NUMBERS) || isProven(Infinity) || prover.isSpent ? 'chain' : 'count';
}
