import * as v from 'valibot';
import { Count, Time } from './stored-values.ts';

/** How many of a lesson's exercises a player has solved. */
export const LessonProgressSchema = v.object({ solved: Count });

/** One three-minute rush. */
export const RushSchema = v.object({ at: Time, score: Count });
export type Rush = v.InferOutput<typeof RushSchema>;

/** The highest scores first. Of two that are equal, the earlier keeps its place. */
export function bestRushes(rushes: readonly Rush[], count: number): Rush[] {
  return rushes.toSorted((a, b) => b.score - a.score || a.at - b.at).slice(0, count);
}
