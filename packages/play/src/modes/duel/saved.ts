import type { CellPair, Performance } from '@minesweeper/core';
import * as v from 'valibot';
import { checkDuelOptions, type DuelOptions } from './options.ts';

/** What the save of a duel holds besides the record of its latest game. */
export interface SavedDuel extends Required<DuelOptions> {
  /** How many renames there had been when the players gave their names. */
  readonly renames: number;
  readonly turns: readonly Performance[];
  /** The id of the game in progress. It is absent between turns. */
  readonly game?: string;
  /** The mines of the round's second board. */
  readonly second: readonly CellPair[];
  /** Whether every round is on this one layout. */
  readonly fixed: boolean;
}

const schema = v.object({
  players: v.array(v.string()),
  renames: v.optional(v.number(), 0),
  rounds: v.number(),
  sameBoard: v.boolean(),
  turns: v.array(v.object({ cleared: v.number(), timeMs: v.number(), clicks: v.number() })),
  game: v.optional(v.string()),
  second: v.array(v.tuple([v.number(), v.number()])),
  fixed: v.boolean(),
});

/** Throws unless the duel can be carried on. */
export function parseSavedDuel(saved: unknown): SavedDuel {
  const duel = v.parse(schema, saved);
  v.assert(v.pipe(v.number(), v.maxValue(2 * checkDuelOptions(duel).rounds)), duel.turns.length);
  return duel;
}
