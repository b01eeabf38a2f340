// Finds the named patterns. They are told by which cells the numbers share, never by a picture, so
// every rotation and reflection is found alike.
import { PATTERNS, type Pattern } from '@minesweeper/core';
import { cluesByCell, type Clue } from '../proof/clue.ts';

export type Shape = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

/** One place where a pattern gives safe cells. Cells are row-major indices. */
export interface Match {
  readonly pattern: Pattern;
  /** What the numbers come to once their known mines are taken off. */
  readonly shape?: Shape;
  /** Whether they are that very shape, side by side, and need no further number. */
  readonly textbook: boolean;
  /** Whether the pattern only finds mines, which then give another number its safe cells. */
  readonly indirect: boolean;
  readonly numbers: readonly number[];
  /** The mines that are taken off, and those that the pattern finds. */
  readonly mines: readonly number[];
  readonly cells: readonly number[];
}

/** Two numbers, of which `high` can have its mines only by filling every cell that `low` lacks. */
interface Pair {
  readonly high: Clue;
  readonly low: Clue;
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

/**
 * Every place where the simplest pattern shows a cell that `isWanted` to be safe, or none if that
 * takes more than two numbers at a time. `clues` have their known mines taken off.
 */
export function simplestMatches(
  width: number,
  clues: readonly Clue[],
  isWanted: (cell: number) => boolean,
): Match[] {
  const wanted = (matches: Match[]): Match[] => matches.filter(({ cells }) => cells.some(isWanted));
  for (let left = clues, isFirstRound = true; ; isFirstRound = false) {
    const single = wanted(left.filter(({ need }) => need === 0).map(byOneNumber));
    if (single.length > 0) return isFirstRound ? single : single.map(afterOtherPatterns);
    const byCell = cluesByCell(left);
    const pairs = pairsIn(left, byCell);
    const found = wanted(pairs.map((pair) => matchOf(pair, pairs, byCell, width)));
    if (found.length > 0) return isFirstRound ? simplestOf(found) : found.map(afterOtherPatterns);

    // The mines that patterns find may let another pattern show, once they are taken off too.
    const mines = new Set(pairs.flatMap((pair) => pair.mines));
    if (mines.size === 0) return [];
    left = left.map((clue) => without(clue, mines)).filter(({ cells }) => cells.length > 0);
  }
}

function simplestOf(matches: readonly Match[]): Match[] {
  const rankOf = ({ pattern, indirect }: Match): number =>
    PATTERNS.indexOf(pattern) + (indirect ? PATTERNS.length : 0);
  const least = matches.reduce((rank, match) => Math.min(rank, rankOf(match)), Infinity);
  return matches.filter((match) => rankOf(match) === least);
}

function byOneNumber({ at, known, cells }: Clue): Match {
  return { pattern: 'one', textbook: true, indirect: false, numbers: [at], mines: known, cells };
}

function afterOtherPatterns(match: Match): Match {
  return { ...match, pattern: 'reduced', textbook: false, indirect: true };
}

function pairsIn(clues: readonly Clue[], byCell: ReadonlyMap<number, readonly Clue[]>): Pair[] {
  const pairs: Pair[] = [];
  for (const high of clues) {
    for (const low of touching(high.cells, byCell)) {
      if (low === high || low.need > high.need || low.need === 0) continue;
      const mines = high.cells.filter((cell) => !low.cells.includes(cell));
      if (mines.length !== high.need - low.need) continue;
      const safe = low.cells.filter((cell) => !high.cells.includes(cell));
      if (mines.length + safe.length > 0) pairs.push({ high, low, mines, safe });
    }
  }
  return pairs;
}

function matchOf(
  pair: Pair,
  pairs: readonly Pair[],
  byCell: ReadonlyMap<number, readonly Clue[]>,
  width: number,
): Match {
  const { high, low } = pair;
  const isSideBySide = areSideBySide(low.at, high.at, width);
  const other = isSideBySide ? otherHalf(pair, pairs, width) : undefined;
  const line = [...new Set(other ? [low, high, other.high, other.low] : [low, high])];
  const found = [...pair.mines, ...(other?.mines ?? [])];
  const direct = other ? freedBy(found, line) : [];
  direct.push(...pair.safe, ...(other?.safe ?? []));
  const indirect = direct.length === 0;

  const known = line.flatMap((clue) => clue.known);
  const isOneTwo = low.need < high.need;
  const shape = other ? (line.length === 3 ? '1-2-1' : '1-2-2-1') : isOneTwo ? '1-2' : '1-1';
  // A 2 whose known mine lies out of the 1's reach shows a plain 1-2, with nothing to take off.
  const isPlainOneTwo = !other && known.length === 1 && high.known.length === 1 && high.need === 1;
  return {
    pattern: isPlainOneTwo ? '1-2' : known.length > 0 ? 'reduced' : shape,
    shape: isPlainOneTwo ? '1-2' : shape,
    textbook: isSideBySide && !indirect && low.need === 1 && high.need <= 2,
    indirect,
    numbers: line.map(({ at }) => at),
    mines: [...new Set([...known, ...found])],
    cells: [...new Set(indirect ? freedBy(found, [...touching(found, byCell)]) : direct)],
  };
}

/** The 1-2 that mirrors this one, in the same line, to make a 1-2-1 or a 1-2-2-1. */
function otherHalf(pair: Pair, pairs: readonly Pair[], width: number): Pair | undefined {
  const isOneTwo = (low: Clue, high: Clue): boolean => low.need === 1 && high.need === 2;
  if (!isOneTwo(pair.low, pair.high)) return undefined;
  const two = pair.high.at;
  const step = two - pair.low.at;
  return pairs.find(
    ({ high, low }) =>
      low.at - high.at === step &&
      (high.at === two || (high.at === two + step && areSideBySide(two, high.at, width))) &&
      areSideBySide(high.at, low.at, width) &&
      isOneTwo(low, high),
  );
}

/** The other cells of each clue that these mines satisfy. */
function freedBy(mines: readonly number[], clues: readonly Clue[]): number[] {
  const taken = new Set(mines);
  return clues
    .map((clue) => without(clue, taken))
    .flatMap(({ need, cells }) => (need === 0 ? cells : []));
}

function without({ at, need, cells, known }: Clue, mines: ReadonlySet<number>): Clue {
  const taken = cells.filter((cell) => mines.has(cell));
  const rest = cells.filter((cell) => !mines.has(cell));
  return { at, need: need - taken.length, cells: rest, known: [...known, ...taken] };
}

function touching(
  cells: readonly number[],
  byCell: ReadonlyMap<number, readonly Clue[]>,
): Set<Clue> {
  const clues = new Set<Clue>();
  for (const cell of cells) byCell.get(cell)?.forEach((clue) => clues.add(clue));
  return clues;
}

function areSideBySide(a: number, b: number, width: number): boolean {
  const step = Math.abs(a - b);
  return step === width || (step === 1 && Math.max(a, b) % width > 0);
}
