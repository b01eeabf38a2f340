// The positions that puzzles are chosen from. The solver plays a full-sized game; pieces of it are
// cut out along the way, and play goes on in each piece as a person would go on.
import {
  cellOfIndex,
  cellsToKeepClear,
  HIDDEN,
  LEVELS,
  neighbourIndices,
  RandomGridGenerator,
  seededRandom,
  specOf,
  type Cell,
  type Random,
} from '@minesweeper/core';
import { Solver } from '@minesweeper/solver';
import { oddsOf, safestIn, type Odds } from '../odds.ts';
import { simplestMatches, type Match } from '../patterns/matches.ts';
import { readClues, reduced } from '../proof/clue.ts';
import { areaAround, around, cut, open, positionIn, type Situation } from './situation.ts';

/** A side of a puzzle. Nine cells still suit a finger on a phone, and a terminal of 24 lines. */
const SHORTEST_SIDE = 6;
const LONGEST_SIDE = 9;

const OPENS_PER_CUT = 12;

/** A longer line is rarer, so more pieces are tried around it. */
const CUTS_PER_DIGIT = 2;

/** A position in play. Its situation is live, and changes when the next one is asked for. */
export interface Moment {
  readonly situation: Situation;
  /** The mines that single numbers show, and those that they showed one round of opening ago. */
  readonly known: ReadonlySet<number>;
  readonly knownBefore: ReadonlySet<number>;
  /** The cells that one number at a time proves safe. */
  readonly easy: readonly number[];
  /** Where no cell is easy: the places at which the simplest pattern gives a safe cell. */
  readonly matches: readonly Match[];
  /** Worked out when first asked for, since the solver costs more than all the rest. */
  odds(): Odds;
}

export interface CutOptions {
  /** Cuts only where these numbers stand in a line along a wall, which finds a rare pattern far sooner. */
  readonly digits?: readonly number[];
  readonly longestSide?: number;
}

/** Endless moments on small boards, fixed by the seed. */
export function* smallMoments(
  seed: string,
  { digits, longestSide = LONGEST_SIDE }: CutOptions = {},
): Generator<Moment, never> {
  const random = seededRandom(`cuts:${seed}`);
  // Straight walls are commoner in Intermediate games, and tangles in Expert ones.
  const [usual, other] = digits
    ? [LEVELS.intermediate, LEVELS.expert]
    : [LEVELS.expert, LEVELS.intermediate];
  const solvers = [new Solver(usual), new Solver(other)];
  for (let game = 0; ; game++) {
    for (const { whole, cell } of opens(
      solvers[Number(random(4) === 0)],
      `${game}:${seed}`,
      random,
    )) {
      const line = digits && lineThrough(whole, cell, digits);
      const cuts = digits
        ? (line?.length ?? 0) * CUTS_PER_DIGIT
        : Number(random(OPENS_PER_CUT) === 0);
      for (let i = 0; i < cuts; i++) {
        const piece = cutAround(whole, line ? line[1] : cell, longestSide, random);
        if (piece) yield* moments(piece, digits);
      }
    }
  }
}

/** Each cell that a game opens, until it is won or a guess fails. */
function* opens(
  solver: Solver,
  seed: string,
  random: Random,
): Generator<{ whole: Situation; cell: number }> {
  const { spec } = solver;
  const first = cellOfIndex(random(spec.width * spec.height), spec.width);
  const grid = new RandomGridGenerator(spec, seed).next(cellsToKeepClear(spec, 'opening', first));
  const whole = { grid, codes: new Uint8Array(spec.width * spec.height).fill(HIDDEN) };
  solver.reset();
  for (
    let next: Cell | undefined = first;
    next && !grid.isMine(next.x, next.y);
    next = solver.safestCell()
  ) {
    for (const cell of open(whole, [next.y * spec.width + next.x])) {
      solver.see(cell % spec.width, Math.floor(cell / spec.width), whole.codes[cell]);
      if (whole.codes[cell] > 0) yield { whole, cell };
    }
  }
}

/**
 * Plays as a careful person does: single numbers, then patterns, then harder logic, then a guess.
 * With `digits`, it leaves the cells beside their line for last, and stops when the line is gone.
 */
function* moments(situation: Situation, digits?: readonly number[]): Generator<Moment> {
  const { grid, codes } = situation;
  let knownBefore = new Set<number>();
  while (codes.some((code, cell) => code >= HIDDEN && !grid.isMineAtIndex(cell))) {
    const { known, easy } = readSingleNumbers(situation);
    const line = digits && freshLine(situation, known, digits);
    if (digits && !line) return;
    let found: Odds | undefined;
    const odds = (): Odds => (found ??= oddsOf(positionIn(situation)));
    const matches = easy.length > 0 ? [] : patternsIn(situation, known);
    yield { situation, known, knownBefore, easy, matches, odds };
    const seen = [...easy, ...matches.flatMap(({ cells }) => cells)];
    const safe = seen.length > 0 ? seen : odds().safe;
    const beside = line?.flatMap((at) => around(grid, at)) ?? [];
    const next =
      safe.length > 0
        ? safe.filter((cell) => !beside.includes(cell))
        : [luckyGuess(situation, odds())];
    if (next.length === 0) return;
    open(situation, next);
    knownBefore = known;
  }
}

/** The safest cell that does not end the game, since only a game that goes on reaches an endgame. */
function luckyGuess({ grid, codes }: Situation, odds: Odds): number {
  return safestIn(
    codes.map((code, cell) => (grid.isMineAtIndex(cell) ? 0 : code)),
    odds,
  );
}

function patternsIn({ grid, codes }: Situation, known: ReadonlySet<number>): Match[] {
  const clues = readClues(specOf(grid), codes).map((clue) =>
    reduced(clue, (cell) => known.has(cell)),
  );
  return simplestMatches(
    grid.width,
    clues.filter(({ cells }) => cells.length > 0),
    () => true,
  );
}

/** A row or column of these numbers that holds the cell, and has hidden cells all along one side. */
function lineThrough(
  { grid, codes }: Situation,
  cell: number,
  digits: readonly number[],
): number[] | undefined {
  const { width } = grid;
  for (let place = 0; place < digits.length; place++) {
    if (codes[cell] !== digits[place]) continue;
    for (let along = 1; along <= width; along *= width) {
      const across = width / along;
      const first = cell - place * along;
      if (!digits.every((digit, i) => codes[first + i * along] === digit)) continue;
      if (along === 1 && (first % width) + digits.length > width) continue;
      const line = digits.map((_, i) => first + i * along);
      const isWall = (side: number): boolean =>
        line.every((at) => codes[at + side] >= HIDDEN && !grid.isMineAtIndex(at - side)) &&
        // A pair gives no safe cell unless the wall goes on past its first number.
        (line.length > 2 ||
          (codes[first - along + side] >= HIDDEN && !grid.isMineAtIndex(first - along + side)));
      if (isWall(across) || isWall(-across)) return line;
    }
  }
  return undefined;
}

/** Such a line, anywhere, whose numbers have none of their mines yet. */
function freshLine(
  situation: Situation,
  known: ReadonlySet<number>,
  digits: readonly number[],
): number[] | undefined {
  const isFresh = (at: number): boolean =>
    !around(situation.grid, at).some((cell) => known.has(cell));
  for (let cell = 0; cell < situation.codes.length; cell++) {
    const line = lineThrough(situation, cell, digits);
    if (line?.every(isFresh)) return line;
  }
  return undefined;
}

export function readSingleNumbers({ grid, codes }: Situation): Pick<Moment, 'easy'> & {
  known: Set<number>;
} {
  const known = new Set<number>();
  const neighbours = new Int32Array(8);
  const unsettled: { need: number; cells: number[] }[] = [];
  for (let at = 0; at < codes.length; at++) {
    const need = codes[at];
    if (need === 0 || need >= HIDDEN) continue;
    const cells: number[] = [];
    for (let i = neighbourIndices(grid, at, neighbours); i-- > 0;) {
      if (codes[neighbours[i]] >= HIDDEN) cells.push(neighbours[i]);
    }
    if (cells.length === need) for (const cell of cells) known.add(cell);
    else unsettled.push({ need, cells });
  }
  const easy = unsettled.flatMap(({ need, cells }) => {
    const others = cells.filter((cell) => !known.has(cell));
    return cells.length - others.length === need ? others : [];
  });
  return { known, easy: [...new Set(easy)] };
}

/** The hidden cells that touch a number and are not known mines: those that a player weighs up. */
export function undecidedEdge({ grid, codes }: Situation, known: ReadonlySet<number>): number[] {
  const neighbours = new Int32Array(8);
  const edge: number[] = [];
  for (let cell = 0; cell < codes.length; cell++) {
    if (codes[cell] < HIDDEN || known.has(cell)) continue;
    let left = neighbourIndices(grid, cell, neighbours);
    while (left > 0 && codes[neighbours[left - 1]] >= HIDDEN) left--;
    if (left > 0) edge.push(cell);
  }
  return edge;
}

function cutAround(
  whole: Situation,
  cell: number,
  longestSide: number,
  random: Random,
): Situation | undefined {
  const { x, y } = cellOfIndex(cell, whole.grid.width);
  const side = (): number => SHORTEST_SIDE + random(longestSide - SHORTEST_SIDE + 1);
  const size = { width: side(), height: side() };
  return cut(whole, areaAround(whole.grid, x + random(3) - 1, y + random(3) - 1, size));
}
