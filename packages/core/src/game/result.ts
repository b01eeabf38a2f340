import type { Clicks } from '../input/clicks.ts';
import type { Cell } from '../layout/cell.ts';
import type { Grid } from '../layout/grid.ts';
import type { GameRecord } from '../record/game-record.ts';
import type { GameResult } from './player.ts';

/** Most bots never look at the record, and it costs more to build than a short game does. */
export class LazyResult implements GameResult {
  // All results share one getter. V8 keeps a getter in its old heap, so a closure of each result's
  // own would hold every finished game in memory until a full collection.
  static readonly #RECORD: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyResult): GameRecord {
      return (this.#record ??= this.#build());
    },
  };

  readonly won: boolean;
  readonly grid: Grid;
  readonly exploded: readonly Cell[];
  readonly timeMs: number;
  readonly clicks: Clicks;
  declare readonly record: GameRecord;
  readonly #build: () => GameRecord;
  #record: GameRecord | undefined;

  constructor(facts: Omit<GameResult, 'record'>, build: () => GameRecord) {
    this.won = facts.won;
    this.grid = facts.grid;
    this.exploded = facts.exploded;
    this.timeMs = facts.timeMs;
    this.clicks = facts.clicks;
    this.#build = build;
    Object.defineProperty(this, 'record', LazyResult.#RECORD);
  }
}
