// Which positions make good puzzles. Any position is a sound one, since its answers are proven on
// the board as it is shown. A good one also shows its theme plainly, and does not reward a blind click.
import { cellOfIndex, HIDDEN, specOf, type CellPair, type Pattern } from '@minesweeper/core';
import { winChance } from '@minesweeper/solver';
import type { Odds } from '../odds.ts';
import type { Match } from '../patterns/matches.ts';
import { readClues } from '../proof/clue.ts';
import { Prover } from '../proof/prover.ts';
import { safestCells, type Puzzle } from './puzzle.ts';
import { needsWholeBoard } from './rating.ts';
import { undecidedEdge, type CutOptions, type Moment } from './real-play.ts';
import { positionIn, type Situation } from './situation.ts';

/** Of the cells that a player would weigh up, at most one in so many is a right answer. */
const CELLS_PER_ANSWER = 2;

/** A person can count through so many undecided cells, and follow a proof of so many numbers. */
const MOST_CELLS_TO_COUNT = 12;
const MOST_NUMBERS = 5;

/** The best guess leads every other cell by this much, in risk and in the chance to win. */
const CLEAR_LEAD = 0.05;

/** A position that needs more steps than this for an exact win chance is passed over. */
const WIN_CHANCE_STEPS = 20_000;

/** Counting and guessing take in the whole board, so theirs is smaller. */
const LONGEST_SIDE_TO_COUNT = 7;

export function cutsFor(theme: Pattern): CutOptions {
  return needsWholeBoard(theme)
    ? { longestSide: LONGEST_SIDE_TO_COUNT }
    : { digits: digitsOf(theme) };
}

export function suitsTheme(
  { situation, known, easy, matches, odds }: Moment,
  theme: Pattern,
): boolean {
  if ((theme === 'one') !== easy.length > 0) return false;
  if (theme !== 'one' && !showsPlainly(theme, matches, known)) return false;
  const { codes } = situation;
  const undecided = [...codes.keys()].filter((cell) => codes[cell] >= HIDDEN && !known.has(cell));
  const isWhole = needsWholeBoard(theme);
  if (isWhole && undecided.length > MOST_CELLS_TO_COUNT) return false;
  if (codes.filter((code) => code > 0 && code < HIDDEN).length < codes.length / 5) return false;

  const found = odds();
  if (!found.exact) return false;
  if (found.safe.length === 0)
    return theme === 'guess' && hasClearBestGuess(situation, found, undecided);
  const weighed = isWhole ? undecided : undecidedEdge(situation, known);
  if (theme === 'guess' || weighed.length < Math.max(5, CELLS_PER_ANSWER * found.safe.length))
    return false;

  // Outside its own theme, the total of mines must not make a cell safe that looks like a guess.
  const clues = readClues(specOf(situation.grid), codes);
  const prover = new Prover();
  return found.safe.every((cell) => prover.proves(clues, cell, false) === (theme !== 'count'));
}

/** A named pattern has to stand as a book would show it, and the harder themes must have none. */
function showsPlainly(
  theme: Pattern,
  matches: readonly Match[],
  known: ReadonlySet<number>,
): boolean {
  if (theme === 'reduced') return matches.some(({ pattern, shape }) => pattern === theme && shape);
  if (!digitsOf(theme)) return matches.length === 0;
  return matches.some(
    ({ pattern, textbook, mines }) =>
      pattern === theme && textbook && !mines.some((cell) => known.has(cell)),
  );
}

/** Whether the solution is short enough to find, and speaks of the numbers that make the theme. */
export function isFairPuzzle({
  theme,
  pattern: { numbers },
  solution: { focus = [], because },
}: Puzzle): boolean {
  // Half of a reduced pattern can be a plain one, which gives a safe cell with nothing taken off.
  if (theme === 'reduced' && because.length === focus.length) return false;
  const isInPattern = ([x, y]: CellPair): boolean => numbers.some(([a, b]) => a === x && b === y);
  return focus.length <= MOST_NUMBERS && (theme === 'one' || focus.every(isInPattern));
}

/** The numbers of a theme that is named after them. */
function digitsOf(theme: Pattern): number[] | undefined {
  return theme.includes('-') ? theme.split('-').map(Number) : undefined;
}

/** People judge a guess by its risk or by its chance to win, so the two have to agree. */
function hasClearBestGuess(
  situation: Situation,
  odds: Odds,
  undecided: readonly number[],
): boolean {
  const best = safestCells(situation, odds);
  const others = undecided.filter((cell) => odds.risk[cell] < 1 && !best.includes(cell));
  if (others.length < (CELLS_PER_ANSWER - 1) * best.length) return false;
  if (others.some((cell) => odds.risk[cell] < odds.risk[best[0]] + CLEAR_LEAD)) return false;

  const { width } = situation.grid;
  const { exact, value, moves } = winChance(positionIn(situation), {
    budget: WIN_CHANCE_STEPS,
    moves: [...best, ...others].map((cell) => [cellOfIndex(cell, width)]),
  });
  return (
    exact &&
    moves.every(({ cells: [[x, y]], value: chance }) =>
      best.includes(y * width + x) ? chance === value : chance <= value - CLEAR_LEAD,
    )
  );
}
