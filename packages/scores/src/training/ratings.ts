// A rating is worked out afresh from the attempts, each of which is stored by itself. Two windows,
// or two machines whose histories are merged, therefore never overwrite each other's results.
import { PATTERNS, type Pattern } from '@minesweeper/core';
import rate from 'glicko2-lite';
import * as v from 'valibot';
import { Time } from './stored-values.ts';

/** A player's first try at a puzzle. */
export const AttemptSchema = v.object({
  at: Time,
  theme: v.picklist(PATTERNS),
  /** The puzzle's rating. */
  rating: v.pipe(v.number(), v.minValue(0), v.maxValue(4000)),
  solved: v.boolean(),
});
export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** A Glicko-2 rating, with the tries that it rests on. */
export interface Rating {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly tried: number;
  readonly solved: number;
}

export interface Ratings {
  readonly overall: Rating;
  /** A theme that was never tried has none. */
  readonly byTheme: Partial<Record<Pattern, Rating>>;
  /** The rounded rating after each attempt, oldest first. */
  readonly history: readonly RatingPoint[];
}

export interface RatingPoint {
  readonly at: number;
  readonly theme: Pattern;
  readonly overall: number;
  readonly inTheme: number;
}

const UNRATED: Rating = { value: 1000, deviation: 350, volatility: 0.06, tried: 0, solved: 0 };

/** A puzzle's rating is an estimate, so it counts as an opponent whose strength is not well known. */
const PUZZLE_DEVIATION = 100;

/** A rating that is less certain than this is shown with a question mark. */
const PROVISIONAL_DEVIATION = 110;

export function ratingsOf(attempts: readonly Attempt[]): Ratings {
  let overall = UNRATED;
  const byTheme: Ratings['byTheme'] = {};
  const history = attempts
    .toSorted((a, b) => a.at - b.at)
    .map((attempt): RatingPoint => {
      const { at, theme } = attempt;
      // The overall rating is the best first estimate for a theme that is new to the player.
      const inTheme = after(byTheme[theme] ?? { ...UNRATED, value: overall.value }, attempt);
      byTheme[theme] = inTheme;
      overall = after(overall, attempt);
      return { at, theme, overall: Math.round(overall.value), inTheme: Math.round(inTheme.value) };
    });
  return { overall, byTheme, history };
}

/** `1234`, or `1234?` while it rests on few puzzles. */
export function ratingLabel({ value, deviation }: Rating): string {
  return `${Math.round(value)}${deviation > PROVISIONAL_DEVIATION ? '?' : ''}`;
}

/** At most `count` of a rating's values for a chart, evenly spread, ending with the latest. */
export function ratingCurve({ history }: Ratings, count: number, theme?: Pattern): number[] {
  const values = theme
    ? history.filter((point) => point.theme === theme).map((point) => point.inTheme)
    : history.map((point) => point.overall);
  if (values.length <= count) return values;
  return Array.from(
    { length: count },
    (_, i) => values[Math.ceil(((i + 1) * values.length) / count) - 1],
  );
}

/** Each puzzle is a rating period of its own. */
function after(before: Rating, { rating: opponent, solved }: Attempt): Rating {
  const { rating, rd, vol } = rate(before.value, before.deviation, before.volatility, [
    [opponent, PUZZLE_DEVIATION, Number(solved)],
  ]);
  return {
    value: rating,
    deviation: Math.min(rd, UNRATED.deviation),
    volatility: vol,
    tried: before.tried + 1,
    solved: before.solved + Number(solved),
  };
}
