// A puzzle's rating is a judgement written as a formula. It has not been fitted to people's results.
import { FLAG, HIDDEN, type Hint, type Pattern } from '@minesweeper/core';
import { readSingleNumbers, undecidedEdge } from './real-play.ts';
import { around, type Situation } from './situation.ts';

/** The rating of a plain puzzle of each theme. */
export const USUAL_RATINGS: Readonly<Record<Pattern, number>> = {
  one: 650,
  '1-1': 950,
  '1-2': 1100,
  '1-2-1': 1200,
  '1-2-2-1': 1250,
  reduced: 1350,
  chain: 1650,
  count: 1650,
  guess: 1550,
};

/** How many numbers a proof of each theme cites at the least. */
const FEWEST_NUMBERS: Partial<Record<Pattern, number>> = {
  one: 1,
  count: 1,
  '1-2-1': 3,
  '1-2-2-1': 4,
  chain: 3,
};

const PER_EXTRA_NUMBER = 90;
const PER_UNFLAGGED_MINE = 70;

/** For each doubling of the wrong cells to a right one, and of the numbers that lead nowhere. */
const PER_DOUBLING = 90;

/** Counting and guessing need every mine on the board; other proofs only those beside their numbers. */
export function needsWholeBoard(theme: Pattern): boolean {
  return theme === 'count' || theme === 'guess';
}

export function ratingOf(
  situation: Situation,
  theme: Pattern,
  { focus = [] }: Hint,
  answers: number,
): number {
  const { grid, codes } = situation;
  const { known } = readSingleNumbers(situation);
  const edge = undecidedEdge(situation, known);
  const cited = focus.map(([x, y]) => y * grid.width + x);
  const live = new Set(
    edge.flatMap((cell) => around(grid, cell)).filter((at) => codes[at] < HIDDEN),
  );

  const needed = needsWholeBoard(theme) ? known : cited.flatMap((at) => around(grid, at));
  const unflagged = [...new Set(needed)].filter((cell) => known.has(cell) && codes[cell] !== FLAG);
  const proof =
    PER_EXTRA_NUMBER * Math.min(6, Math.max(0, cited.length - (FEWEST_NUMBERS[theme] ?? 2))) +
    PER_UNFLAGGED_MINE * Math.min(4, unflagged.length);
  const doublings =
    Math.log2(Math.max(1, edge.length / answers) / 5) +
    Math.log2(Math.max(1, live.size - cited.length) / 5);
  const distractions = PER_DOUBLING * Math.max(-3, Math.min(4, doublings));
  return 10 * Math.round((USUAL_RATINGS[theme] + proof + distractions) / 10);
}
