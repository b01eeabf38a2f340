import {
  BUTTON_OF_ACTION,
  fromPair,
  gridOf,
  startOf,
  type Assist,
  type Cell,
  type Challenge,
  type GameRecord,
  type Grid,
  type GridGenerator,
  type Origin,
  type Rules,
} from '@minesweeper/core';
import type { Duel } from '../duel/duel.ts';

/** Everything that a Round begins with. */
export interface Deal {
  readonly source: Grid | GridGenerator;
  readonly rules: Rules;
  readonly origin: Origin;
  readonly start?: Cell;
  readonly assists?: readonly Assist[];
  readonly daily?: string;
  readonly challenge?: Challenge;
  /** Whose game it is, when that is not the usual player. */
  readonly player?: string;
  /** The duel that this is a turn of. */
  readonly duel?: Duel;
  /** The moves, time and clicks so far. */
  readonly from?: GameRecord;
  /** The game's id, where it is not a new one: that of a save which it carries on, say. */
  readonly id?: string;
  /** The id of the finished game that this reopens. */
  readonly continues?: string;
}

export function resumeDeal(save: GameRecord): Deal {
  const { id, rules, origin, assists, daily, continues, player, challenge } = save;
  return {
    source: gridOf(save),
    from: save,
    id,
    rules,
    origin,
    assists,
    daily,
    continues,
    player,
    challenge,
  };
}

export function retryDeal(record: GameRecord): Deal {
  const start = startOf(record);
  const { rules } = record;
  return {
    source: gridOf(record),
    rules,
    origin: 'retry',
    assists: ['retry'],
    start: start ? fromPair(start) : undefined,
  };
}

/** A finished game reopened after its first `moveCount` moves. */
export function reopenDeal(record: GameRecord, moveCount: number): Deal {
  const moves = record.moves.slice(0, moveCount);
  const clicks = { left: 0, right: 0, double: 0 };
  for (const { action } of moves) clicks[BUTTON_OF_ACTION[action]]++;
  const from = { ...record, moves, clicks, timeMs: moves.at(-1)?.timeMs ?? 0 };
  return {
    ...retryDeal(record),
    from,
    assists: ['review'],
    continues: record.continues ?? record.id,
  };
}

/** Ids and seeds have to differ, not to be secret, and Node takes milliseconds to load `crypto`. */
export function randomId(): string {
  return Array.from({ length: 24 }, () => Math.floor(Math.random() * 16).toString(16)).join('');
}
