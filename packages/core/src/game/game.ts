import * as text from '@minesweeper/messages/rules';
import { checkArgument, checkOptions } from '../arguments.ts';
import { MinesweeperError, reasonOf } from '../errors.ts';
import { addClicks, BUTTON_OF_ACTION, NO_CLICKS, type Clicks } from '../input/clicks.ts';
import { fromPair, toPair, type Cell, type CellPair } from '../layout/cell.ts';
import type { GridGenerator } from '../layout/generator.ts';
import { checkedIndex, Grid } from '../layout/grid.ts';
import {
  checkRecord,
  contentId,
  RECORD_VERSION,
  type GameRecord,
  type Move,
} from '../record/game-record.ts';
import { isPromise, neverAborted, untilAborted } from './abort.ts';
import type { BoardView } from './board-view.ts';
import { Board, type Change, type Outcome } from './board.ts';
import { Command } from './command.ts';
import type { GameResult, Player } from './player.ts';
import { LazyResult } from './result.ts';
import { cellsToKeepClear, checkFirstMove, resolveRules, type Rules } from './rules.ts';
import { Stopwatch, systemClock, type Clock } from './stopwatch.ts';

export interface GameOptions {
  readonly rules?: Partial<Rules>;
  readonly clock?: Clock;
  /** Carries on from this record's moves, time and clicks. Give the Game the record's grid. */
  readonly from?: GameRecord;
  /** Calls the game off: `play` rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called after every command, refused ones too. */
  readonly onMove?: (command: Command, change: Change) => void;
  /** A cell to mark as the safe place to begin. */
  readonly start?: Cell;
  /** The record's id. By default it is that of `from`, or else a hash of the layout and moves. */
  readonly id?: string;
  /** How many commands in a row may open nothing before the Player is stopped. */
  readonly maxIdleCommands?: number;
}

/** Runs one Player on one board, and keeps the time and the clicks. */
export class Game {
  readonly rules: Rules;
  readonly #source: Grid | GridGenerator;
  readonly #player: Player;
  readonly #options: GameOptions;
  readonly #start: Cell | undefined;
  readonly #board: Board;
  readonly #stopwatch: Stopwatch;
  readonly #moves: Move[] = [];
  readonly #clicks: Record<keyof Clicks, number>;
  /** Listed once, since a front end takes the record after every move. */
  #mines: readonly CellPair[] | undefined;
  #played = false;

  constructor(source: Grid | GridGenerator, player: Player, options: GameOptions = {}) {
    checkArgument(typeof player?.nextCommand === 'function', 'bad-option', 'a Player', player);
    checkOptions(options);
    const { from, clock = systemClock } = options;
    checkArgument(typeof clock === 'function', 'bad-option', 'a function for the clock', clock);
    if (from !== undefined) checkRecord(from);
    const asked = { ...from?.rules, ...options.rules };
    if (source instanceof Grid) {
      // A given layout moves no mine, so the rule only says how it was made.
      this.rules = {
        ...asked,
        firstMove: checkFirstMove(asked.firstMove ?? 'any'),
        cascade: asked.cascade ?? true,
      };
    } else if (typeof source?.next === 'function' && source.spec) {
      this.rules = resolveRules(source.spec, asked);
    } else {
      throw new MinesweeperError('no-board', 'A Game needs a Grid or a generator of grids.');
    }
    this.#source = source;
    this.#player = player;
    this.#options = options;
    this.#board = new Board(source instanceof Grid ? source : source.spec, this.rules);
    this.#start = options.start ?? (from?.start ? fromPair(from.start) : undefined);
    if (this.#start) checkedIndex(this.view, this.#start.x, this.#start.y, text.startOffBoard);
    this.#stopwatch = new Stopwatch(clock, from?.timeMs ?? 0);
    this.#clicks = { ...(from?.clicks ?? NO_CLICKS) };
    if (from) this.#catchUp(from);
  }

  get view(): BoardView {
    return this.#board.view;
  }

  get outcome(): Outcome {
    return this.#board.outcome;
  }

  /** From the first open. */
  get timeMs(): number {
    return this.#stopwatch.read();
  }

  get clicks(): Clicks {
    return addClicks(this.#clicks, this.#player.extraClicks ?? NO_CLICKS);
  }

  /** The game so far. */
  record(): GameRecord {
    return this.#record(this.clicks);
  }

  /** Awaits only when the Player or the generator answers with a promise. */
  async play(): Promise<GameResult> {
    if (this.#played) throw new MinesweeperError('bad-option', 'A Game can be played only once.');
    this.#played = true;
    const { signal, onMove } = this.#options;
    const { view, rules } = this;
    const { width, height, mineCount } = view;
    const playerSignal = signal ?? neverAborted();
    const maxIdle = this.#maxIdleCommands();
    const setup = { width, height, mineCount, rules, start: this.#start };
    const starting = this.#tell(() => this.#player.start(setup));
    if (starting) await untilAborted(starting, signal);
    if (view.openCount > 0 && this.outcome === 'unfinished') this.#stopwatch.start();

    for (let idle = 0; this.outcome === 'unfinished';) {
      signal?.throwIfAborted();
      let command: Command;
      try {
        const answer = this.#player.nextCommand(view, playerSignal);
        command = Command.from(isPromise(answer) ? await untilAborted(answer, signal) : answer);
      } catch (error) {
        signal?.throwIfAborted();
        throw playerFailed(error);
      }
      if (this.#board.needsGridFor(command)) {
        const keepClear = cellsToKeepClear(view, rules.firstMove, command);
        const grid = (this.#source as GridGenerator).next(keepClear, signal);
        this.#lay(isPromise(grid) ? await untilAborted(grid, signal) : grid, keepClear);
      }
      const change = this.#apply(command);
      onMove?.(command, change);
      idle = change.opened > 0 ? 0 : idle + 1;
      if (idle > maxIdle && this.outcome === 'unfinished')
        throw playerStalled(idle, command, change);
    }

    const result = this.#result();
    const finishing = this.#tell(() => this.#player.finish(result));
    if (finishing) await untilAborted(finishing, signal);
    return result;
  }

  // Enough to flag and unflag every cell between two opens.
  #maxIdleCommands(): number {
    const { width, height } = this.view;
    const usual = this.#player.mayIdle ? Infinity : 1000 + 2 * width * height;
    return this.#options.maxIdleCommands ?? usual;
  }

  #catchUp(from: GameRecord): void {
    const grid = this.#board.grid;
    const fits = from.mines
      ? grid?.width === from.width &&
        grid.height === from.height &&
        grid.mineCount === from.mines.length &&
        from.mines.every(([x, y]) => grid.isMine(x, y))
      : true;
    if (!fits) throw new MinesweeperError('bad-record', 'The record belongs to another grid.');
    for (const move of from.moves) {
      if (!this.#board.apply(Command.from(move)).refusal) this.#moves.push(move);
    }
    this.#board.catchUp();
  }

  #lay(grid: Grid, keepClear: readonly Cell[]): void {
    this.#board.lay(grid);
    if (keepClear.some(({ x, y }) => grid.isMine(x, y))) {
      throw new MinesweeperError(
        'no-board',
        'The generator put a mine where it had to keep clear.',
      );
    }
  }

  #apply(command: Command): Change {
    const { action, x, y } = command;
    const timeMs = this.#stopwatch.read();
    const change = this.#board.apply(command);
    this.#clicks[BUTTON_OF_ACTION[action]]++;
    if (change.refusal) return change;
    this.#moves.push({ action, x, y, timeMs });
    if (this.outcome !== 'unfinished') this.#stopwatch.stop();
    else if (command.isOpen && !this.#stopwatch.running) this.#stopwatch.start();
    return change;
  }

  #result(): GameResult {
    const { grid, exploded } = this.#board;
    const { clicks, timeMs } = this;
    const facts = { won: this.outcome === 'won', grid: grid as Grid, exploded, timeMs, clicks };
    return new LazyResult(facts, () => this.#record(clicks));
  }

  #record(clicks: Clicks): GameRecord {
    const { from, id = from?.id } = this.#options;
    const { width, height, mineCount } = this.view;
    const mines = (this.#mines ??= this.#board.grid?.mines().map(toPair)) ?? null;
    const moves = [...this.#moves];
    return {
      version: RECORD_VERSION,
      id: id ?? contentId({ width, height, mines, moves }),
      width,
      height,
      mineCount,
      mines,
      origin: from?.origin ?? (this.#source instanceof Grid ? 'board' : 'seed'),
      rules: this.rules,
      start: this.#start ? toPair(this.#start) : null,
      moves,
      clicks,
      assists: from?.assists ?? [],
      outcome: this.outcome,
      timeMs: this.timeMs,
    };
  }

  /** Gives something to wait for only if the Player's method is asynchronous. */
  #tell(call: () => unknown): Promise<unknown> | undefined {
    const fail = (error: unknown): never => {
      throw playerFailed(error);
    };
    try {
      const answer = call();
      return isPromise(answer) ? answer.then(undefined, fail) : undefined;
    } catch (error) {
      return fail(error);
    }
  }
}

function playerFailed(cause: unknown): MinesweeperError {
  return new MinesweeperError('player-failed', text.playerFailed({ reason: reasonOf(cause) }), {
    cause,
  });
}

function playerStalled(count: number, last: Command, { refusal }: Change): MinesweeperError {
  const command = last.toString();
  return new MinesweeperError(
    'player-stalled',
    refusal
      ? text.playerStalledRefused({ count, command, refusal })
      : text.playerStalled({ count, command }),
  );
}
