import { gridOf, type CellPair, type GameRecord } from '@minesweeper/core';
import { recordParts } from '@minesweeper/formats/record';
import * as v from 'valibot';
import { checkDuelOptions, type DuelOptions } from './options.ts';
import type { Turn } from './turn.ts';

/** What the save of a duel holds besides the record of its latest game. */
export interface SavedDuel extends Required<DuelOptions> {
  readonly turns: readonly Turn[];
  /** The id of the game under way. Absent between turns. */
  readonly game?: string;
  /** The mines of the round's second board. */
  readonly second: readonly CellPair[];
  /** Whether every round is on this one layout. */
  readonly fixed: boolean;
}

const { amount, cell, count, id } = recordParts;

const schema = v.object({
  players: v.array(v.string()),
  rounds: count,
  sameBoard: v.boolean(),
  turns: v.array(v.object({ cleared: amount, timeMs: amount, clicks: count })),
  game: v.optional(id),
  second: v.array(cell),
  fixed: v.boolean(),
} satisfies Record<keyof SavedDuel, unknown>);

/** Throws unless the duel can be carried on. */
export function parseSavedDuel(duel: unknown, record: GameRecord): SavedDuel {
  if (!v.is(schema, duel) || duel.turns.length >= 2 * checkDuelOptions(duel).rounds)
    throw new Error('The saved duel is damaged.');
  gridOf(record);
  gridOf({ ...record, mines: duel.second });
  return duel;
}
