import { NO_CLICKS, type Clicks } from '../input/clicks.ts';
import type { Cell } from '../layout/cell.ts';
import type { Grid } from '../layout/grid.ts';
import type { GameRecord } from '../record/game-record.ts';
import type { BoardView } from './board-view.ts';
import type { Command } from './command.ts';
import type { Rules } from './rules.ts';

/** What a Player is told before its first move. */
export interface Setup {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  readonly rules: Rules;
  /** A cell that is marked as the safe place to begin. */
  readonly start?: Cell;
}

export interface GameResult {
  readonly won: boolean;
  readonly grid: Grid;
  /** The mines that were opened. */
  readonly exploded: readonly Cell[];
  readonly timeMs: number;
  readonly clicks: Clicks;
  readonly record: GameRecord;
}

/** Anything that makes moves: a person at a front end, a bot, a replay. One may play many games. */
export abstract class Player {
  /** True for people and replays, whom a Game does not stop for commands that open nothing. */
  readonly mayIdle: boolean = false;

  /** Clicks in this game that gave no Command, such as a release off the board. */
  get extraClicks(): Clicks {
    return NO_CLICKS;
  }

  /** May be `async`, as may `finish`: the Game waits for it. */
  start(_setup: Setup): void {}

  /** `signal` aborts when the game is called off while a promise is pending. */
  abstract nextCommand(view: BoardView, signal: AbortSignal): Command | Promise<Command>;

  /** The only sight of the mines. */
  finish(_result: GameResult): void {}
}
