import { PATTERNS, seededRandom, type Pattern, type Random } from '@minesweeper/core';
import { cutsFor, isFairPuzzle, suitsTheme } from './fairness.ts';
import { parsePuzzleCode } from './puzzle-code.ts';
import { puzzleOf, type Puzzle } from './puzzle.ts';
import { USUAL_RATINGS } from './rating.ts';
import { smallMoments } from './real-play.ts';
import { ORIENTATIONS, turned, withFlags } from './situation.ts';

export interface PuzzleRequest {
  readonly seed: string;
  /** Without one, a theme is drawn from those that suit the rating. */
  readonly theme?: Pattern;
  /** The rating to aim for. */
  readonly rating?: number;
}

/** A puzzle this near to the rating is taken at once. */
const NEAR_ENOUGH = 75;

/** Once it has a puzzle, the search for a nearer one ends at either of these. */
const MOST_RIVALS = 5;
const MOST_MOMENTS = 120;

/** How far in rating a theme lies from the player when it is drawn about a third as often. */
const THEME_SPREAD = 200;

/** The same request always gives the same puzzle, since its limits are counts and not times. */
export function nextPuzzle({ seed, theme: asked, rating }: PuzzleRequest): Puzzle {
  const random = seededRandom(`puzzle:${seed}`);
  const theme = asked ?? drawTheme(random, rating);
  const gap = (puzzle: Puzzle): number => Math.abs(puzzle.rating - (rating ?? puzzle.rating));
  const moments = smallMoments(`${theme}:${seed}`, cutsFor(theme));
  let nearest: Puzzle | undefined;
  for (
    let seen = 0, rivals = 0;
    !nearest || (seen < MOST_MOMENTS && rivals < MOST_RIVALS);
    seen++
  ) {
    const moment = moments.next().value;
    if (!suitsTheme(moment, theme)) continue;
    // Some people flag and some do not, so puzzles come both ways. Those with no flags are harder.
    const isBare = nearest && rating ? nearest.rating < rating : random(3) === 0;
    const flags = isBare ? [] : theme === 'one' ? moment.knownBefore : moment.known;
    const puzzle = puzzleOf(turned(withFlags(moment.situation, flags), random(ORIENTATIONS)));
    if (puzzle.theme !== theme || !isFairPuzzle(puzzle)) continue;
    if (gap(puzzle) <= NEAR_ENOUGH) return puzzle;
    if (!nearest || gap(puzzle) < gap(nearest)) nearest = puzzle;
    rivals++;
  }
  return nearest;
}

/** The puzzle of a code or link, turned to one of the `ORIENTATIONS`. */
export function puzzleByCode(code: string, orientation: number = 0): Puzzle {
  return puzzleOf(turned(parsePuzzleCode(code), orientation));
}

function drawTheme(random: Random, rating: number | undefined): Pattern {
  const distances = PATTERNS.map((theme) =>
    rating === undefined ? 0 : ((USUAL_RATINGS[theme] - rating) / THEME_SPREAD) ** 2,
  );
  const weights = distances.map((each) =>
    Math.round(100 * Math.exp(Math.min(...distances) - each)),
  );
  let left = random(weights.reduce((sum, weight) => sum + weight));
  return PATTERNS[weights.findIndex((weight) => (left -= weight) < 0)];
}
