import {
  BUTTON_OF_ACTION,
  fromPair,
  gridOf,
  startOf,
  type Assist,
  type Cell,
  type GameRecord,
  type Grid,
  type GridGenerator,
  type Origin,
  type Rules,
} from '@minesweeper/core';
import { customAlphabet } from 'nanoid/non-secure';

/** Everything that a game in this process begins with. */
export interface Deal {
  readonly source: Grid | GridGenerator;
  readonly rules: Rules;
  readonly origin: Origin;
  readonly start?: Cell;
  readonly assists?: readonly Assist[];
  /** What the mode wants the record to say besides. */
  readonly labels?: Pick<GameRecord, 'daily' | 'challenge' | 'player' | 'continues'>;
  /** The moves, time and clicks so far. */
  readonly from?: GameRecord;
  /** The id of the saved game that this carries on. */
  readonly id?: string;
}

/** For ids and for seeds of local games, which have to differ but need not be secret. */
export const randomId: () => string = customAlphabet('0123456789abcdef', 24);

/** A saved game carried on. One that has only flags so far still needs a `source` of mines. */
export function resumeDeal(game: GameRecord, source: Deal['source'] = gridOf(game)): Deal {
  const { id, rules, origin, assists, daily, continues, challenge } = game;
  const start = game.start ? fromPair(game.start) : undefined;
  const labels = { daily, continues, challenge };
  return { source, from: game, id, rules, origin, assists, start, labels };
}

export function retryDeal(record: GameRecord): Deal {
  const start = startOf(record);
  return {
    source: gridOf(record),
    rules: record.rules,
    origin: 'retry',
    assists: ['retry'],
    start: start ? fromPair(start) : undefined,
  };
}

/** A stored game reopened after its first `moveCount` moves, and before any move that ended it. */
export function reopenDeal(record: GameRecord, moveCount: number): Deal {
  const playable = record.moves.length - Number(record.outcome !== 'unfinished');
  const moves = record.moves.slice(0, Math.min(moveCount, playable));
  const clicks = { left: 0, right: 0, double: 0 };
  for (const { action } of moves) clicks[BUTTON_OF_ACTION[action]]++;
  const timeMs = moves.at(-1)?.timeMs ?? 0;
  return {
    ...retryDeal(record),
    from: { ...record, player: undefined, pointer: undefined, moves, clicks, timeMs },
    assists: ['review'],
    labels: { continues: record.continues ?? record.id },
  };
}

/** The same game under a new id, which no table or statistic counts. */
export function unrankedCopy(record: GameRecord): GameRecord {
  return {
    ...record,
    id: randomId(),
    daily: undefined,
    continues: record.continues ?? record.id,
    assists: [...new Set([...record.assists, 'retry' as const])],
  };
}
