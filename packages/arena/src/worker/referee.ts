import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  bbbv,
  fromPair,
  Game,
  messageOf,
  MinesweeperError,
  totalClicks,
  type GameOptions,
  type GameRecord,
  type GameResult,
} from '@minesweeper/core';
import { LOST, STAGES, type Ledger } from '../run/ledger.ts';
import type { ProcessTable } from '../run/process-table.ts';
import type { WorkerSettings } from '../run/task.ts';
import { renewLogAllowance } from './bot-log.ts';
import { seatContestant, type Contestant } from './contestant.ts';
import { threadCpuMs } from './cpu-time.ts';
import { dealerOf, type Dealer } from './dealer.ts';

/** Plays batches of a match's games in this thread, and keeps their ledgers. */
export class Referee {
  readonly #settings: WorkerSettings;
  readonly #deal: Dealer;
  readonly #gameOptions: GameOptions;
  readonly #contestants: Contestant[] = [];
  #ledger!: Ledger;
  #ownCpuMs = 0;

  constructor(settings: WorkerSettings) {
    const { match, lostFolder } = settings;
    this.#settings = settings;
    this.#deal = dealerOf(match, (work) => this.#offTheClock(work));
    this.#gameOptions = {
      rules: match.rules,
      start: match.layout?.start && fromPair(match.layout.start),
      onMove: () => this.#ledger.pulse(),
      // Even a Player that says it may idle has to get on with it here.
      maxIdleCommands: 1000 + 4 * match.spec.width * match.spec.height,
      // Only a record needs the time of each move.
      clock: lostFolder ? undefined : () => 0,
    };
  }

  /** One bot plays all its games before the next, so that CPU time is read twice a batch. */
  async play(ledger: Ledger, table: ProcessTable): Promise<void> {
    this.#ledger = ledger;
    for (let seat = this.#contestants.length; seat < ledger.data.seats; seat++) {
      ledger.enter(STAGES.loading, seat);
      this.#contestants.push(await seatContestant(this.#settings, seat, table));
    }
    for (let seat = 0; seat < ledger.data.seats; seat++) {
      ledger.enter(STAGES.playing, seat);
      while (ledger.nextGame(seat) !== undefined) await this.#playUntilFault(seat);
    }
  }

  async dismissPrograms(): Promise<void> {
    await Promise.all(this.#contestants.map((contestant) => contestant.dismiss?.()));
  }

  async #playUntilFault(seat: number): Promise<void> {
    const ledger = this.#ledger;
    const contestant = this.#contestants[seat];
    const cpuMs = (): number => contestant.cpuMs?.() ?? threadCpuMs() - this.#ownCpuMs;
    const end = ledger.data.first + ledger.data.count;
    const from = ledger.nextGame(seat) ?? end;
    const began = cpuMs();
    for (let index = from; index < end; index++) {
      let result: GameResult;
      try {
        renewLogAllowance();
        const player = contestant.playerFor(index + 1);
        result = await new Game(this.#deal(index), player, this.#gameOptions).play();
        // An error that it left pending comes out now, while this game can take the blame.
        if (contestant.isModule) await setImmediate();
      } catch (error) {
        if (ledger.stage === STAGES.arena) throw error;
        ledger.setFault(seat, index, reasonOf(error));
        ledger.pulse();
        return contestant.recover?.();
      }
      if (result.won) ledger.setWin(seat, index, bbbv(result.grid) / totalClicks(result.clicks));
      else {
        this.#saveLost(result, seat, index + 1);
        ledger.setOutcome(seat, index, LOST);
      }
    }
    ledger.addCpuTime(seat, Math.max(0, cpuMs() - began), end - from);
  }

  // If the work throws, the stage stays the arena's, and so no bot is blamed.
  #offTheClock<T>(work: () => T): T {
    this.#ledger.enter(STAGES.arena);
    const began = threadCpuMs();
    const result = work();
    this.#ownCpuMs += threadCpuMs() - began;
    this.#ledger.enter(STAGES.playing);
    return result;
  }

  #saveLost(result: GameResult, seat: number, game: number): void {
    const { match, lostFolder } = this.#settings;
    if (lostFolder === undefined) return;
    const player = match.entrants[seat].name;
    const label = basename(player)
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 40);
    const file = join(lostFolder, `${seat + 1}-${label}-game-${game}.json`);
    this.#offTheClock(() => {
      const record: GameRecord = { ...result.record, assists: ['bot'], player };
      try {
        writeFileSync(file, `${JSON.stringify(record)}\n`);
      } catch (error) {
        throw new MinesweeperError('bad-file', `Cannot save a lost game: ${messageOf(error)}`);
      }
    });
  }
}

function reasonOf(error: unknown): string {
  const isWrapped = error instanceof MinesweeperError && error.code === 'player-failed';
  return messageOf(isWrapped ? error.cause : error);
}
