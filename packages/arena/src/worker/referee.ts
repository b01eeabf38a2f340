import {
  bbbv,
  Command,
  fromPair,
  Game,
  MinesweeperError,
  Player,
  reasonOf,
  totalClicks,
  type GameOptions,
  type GameRecord,
} from '@minesweeper/core';
import { cannotSave } from '@minesweeper/messages/bot-faults';
import { explain } from '../loading/error-place.ts';
import { DEFAULT_TIMEOUT_MS, isOutsider } from '../match.ts';
import { renewLogAllowance } from '../program/bot-log.ts';
import { threadCpuMs } from '../program/cpu-time.ts';
import type { ProcessTable } from '../program/process-table.ts';
import { watchForHang } from '../run/hang-watch.ts';
import { LOST, STAGES, type Ledger } from '../run/ledger.ts';
import type { MoveLog } from '../run/move-log.ts';
import type { RescueTask, Setback, WorkerSettings } from '../run/task.ts';
import { contestantAt, type Contestant } from './contestant.ts';
import { dealerOf, type Dealer } from './dealer.ts';

/** Keeps a lost game in the folder, under a name like this one, and replaces no file. */
export type SaveGame = (folder: string, name: string, record: GameRecord) => Promise<void>;

/** Plays batches of a match's games in this thread, and keeps their ledgers. */
export class Referee {
  readonly #settings: WorkerSettings;
  readonly #save: SaveGame;
  readonly #deal: Dealer;
  readonly #gameOptions: GameOptions;
  readonly #contestants = new Map<number, Contestant>();
  #ledger: Ledger | undefined;
  #ownCpuMs = 0;

  constructor(settings: WorkerSettings, save: SaveGame) {
    const { match, lostFolder } = settings;
    this.#settings = settings;
    this.#save = save;
    this.#deal = dealerOf(match, (work) => this.#offTheClock(work));
    this.#gameOptions = {
      rules: match.rules,
      start: match.layout?.start && fromPair(match.layout.start),
      // Even a Player that says it may idle has to get on with it here.
      maxIdleCommands: 1000 + 4 * match.spec.width * match.spec.height,
      // Only a record needs the time of each move.
      clock: lostFolder ? undefined : () => 0,
    };
  }

  /** Plays the bot's games in the ledger, up to its next fault. */
  async play(
    ledger: Ledger,
    seat: number,
    table: ProcessTable,
    moves?: MoveLog,
  ): Promise<Setback | undefined> {
    this.#ledger = ledger;
    const { entrants, timeoutMs = DEFAULT_TIMEOUT_MS } = this.#settings.match;
    const limits = {
      [STAGES.loading]: Math.max(timeoutMs, DEFAULT_TIMEOUT_MS),
      [STAGES.playing]: timeoutMs,
    };
    let isLate = false;
    const endWatch = watchForHang(ledger, isOutsider(entrants[seat]) ? limits : {}, (reason) => {
      isLate = true;
      this.#contestants.get(seat)?.kill?.(reason);
    });
    try {
      const setback = await this.#loadAndPlay(ledger, seat, table, moves);
      return setback?.kind === 'fault' ? { ...setback, isLate } : setback;
    } finally {
      endWatch();
    }
  }

  /** Plays the moves of a game whose worker was lost, and saves what they lead to. */
  async rescue({ seat, index, moves }: Omit<RescueTask, 'settings'>): Promise<void> {
    const calledOff = new AbortController();
    let made = 0;
    const player = new (class extends Player {
      nextCommand(): Command {
        if (made === moves.length) calledOff.abort();
        return Command.from(moves[made++]);
      }
    })();
    const clock = (): number => moves[Math.min(made, moves.length) - 1]?.timeMs ?? 0;
    const game = new Game(this.#deal(index), player, {
      ...this.#gameOptions,
      clock,
      signal: calledOff.signal,
    });
    await game.play().catch((error: unknown) => {
      if (!calledOff.signal.aborted) throw error;
    });
    await this.#saveLost(game, seat, index);
  }

  async dismissPrograms(): Promise<void> {
    await Promise.all([...this.#contestants.values()].map((one) => one.dismiss?.()));
  }

  async #loadAndPlay(
    ledger: Ledger,
    seat: number,
    table: ProcessTable,
    moves?: MoveLog,
  ): Promise<Setback | undefined> {
    let contestant = this.#contestants.get(seat);
    ledger.enter(STAGES.loading);
    try {
      contestant ??= contestantAt(this.#settings, seat, table);
      this.#contestants.set(seat, contestant);
      await contestant.prepare?.();
    } catch (error) {
      return unfit(error);
    }
    ledger.enter(STAGES.playing);
    return this.#playUntilFault(ledger, seat, contestant, moves);
  }

  /** CPU time is read twice a batch, since reading it costs as much as a short game. */
  async #playUntilFault(
    ledger: Ledger,
    seat: number,
    contestant: Contestant,
    moves?: MoveLog,
  ): Promise<Setback | undefined> {
    const cpuMs = (): number => contestant.cpuMs?.() ?? threadCpuMs() - this.#ownCpuMs;
    const end = ledger.data.first + ledger.data.count;
    const from = ledger.nextGame(seat) ?? end;
    let game: Game | undefined;
    const options: GameOptions = {
      ...this.#gameOptions,
      onMove(command, { refusal }) {
        ledger.pulse();
        if (moves && game && !refusal) moves.add(command, game.timeMs);
      },
    };
    const began = cpuMs();
    for (let index = from; index < end; index++) {
      game = undefined;
      try {
        renewLogAllowance();
        game = new Game(this.#deal(index), contestant.playerFor(index + 1), options);
        const result = await game.play();
        if (result.won) ledger.setWin(seat, index, bbbv(result.grid) / totalClicks(result.clicks));
      } catch (error) {
        if (ledger.stage === STAGES.arena) throw error;
        try {
          contestant.recover?.();
        } catch (hopeless) {
          return unfit(hopeless);
        }
        if (game) await this.#saveLost(game, seat, index);
        moves?.clear();
        return { kind: 'fault', reason: explain(error) };
      }
      if (game.outcome !== 'won') {
        if (moves) await this.#saveLost(game, seat, index);
        ledger.setOutcome(seat, index, LOST);
      }
      moves?.clear();
    }
    ledger.addCpuTime(seat, Math.max(0, cpuMs() - began), end - from);
    return undefined;
  }

  // If the work throws, the stage stays the arena's, and so no bot is blamed.
  #offTheClock<T>(work: () => T): T {
    this.#ledger?.enter(STAGES.arena);
    const began = threadCpuMs();
    const result = work();
    this.#ownCpuMs += threadCpuMs() - began;
    this.#ledger?.enter(STAGES.playing);
    return result;
  }

  async #saveLost(game: Game, seat: number, index: number): Promise<void> {
    const { match, lostFolder } = this.#settings;
    if (lostFolder === undefined) return;
    const player = match.entrants[seat].name;
    const label = [...(player.split(/[\\/]/).at(-1) ?? '').replace(/[^\p{L}\p{N}]+/gu, '-')]
      .slice(0, 40)
      .join('');
    this.#ledger?.enter(STAGES.arena);
    const began = threadCpuMs();
    try {
      const record: GameRecord = { ...game.record(), assists: ['bot'], player };
      await this.#save(lostFolder, `${seat + 1}-${label}-game-${index + 1}`, record);
    } catch (error) {
      throw new MinesweeperError('bad-file', cannotSave({ reason: reasonOf(error) }));
    }
    this.#ownCpuMs += threadCpuMs() - began;
    this.#ledger?.enter(STAGES.playing);
  }
}

function unfit(error: unknown): Setback {
  return {
    kind: 'unfit',
    code: error instanceof MinesweeperError ? error.code : 'bad-file',
    reason: reasonOf(error),
  };
}
