import { once } from 'node:events';
import { GuardedProcess } from '@minesweeper/arena';
import { MinesweeperError, type ErrorCode } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui';
import type { Bot, BotMove, BotTurn } from '@minesweeper/play';

const MAX_LOG_LENGTH = 64 * 1024;

export interface BotSource {
  readonly file: string;
  readonly isSeeded: boolean;
}

export type BotReply =
  { readonly answer: unknown } | { readonly code: ErrorCode; readonly reason: Message };

/** A bot's file in a process of its own, so that a loop or a crash in it cannot take the game along. */
export class WatchedBot implements Bot {
  readonly #source: BotSource;
  #process: GuardedProcess | undefined;
  name = '';
  /** The end of what the bot has printed, which would have spoilt the screen. */
  log = '';

  private constructor(source: BotSource) {
    this.#source = source;
  }

  /** Rejects if the bot cannot be loaded. */
  static async load(source: BotSource): Promise<WatchedBot> {
    const bot = new WatchedBot(source);
    await bot.#start();
    return bot;
  }

  async move(turn: BotTurn, signal: AbortSignal): Promise<BotMove> {
    const running = this.#process ?? (await this.#start(signal));
    running.send(turn);
    return (await this.#answer(running, signal)) as BotMove;
  }

  close(): void {
    this.#process?.kill();
  }

  async #start(signal?: AbortSignal): Promise<GuardedProcess> {
    const script = new URL('bot-worker.js', import.meta.url).href;
    const running = (this.#process = new GuardedProcess(script, { output: 'pipe' }));
    const { child } = running;
    const keep = (printed: unknown): void => {
      this.log = (this.log + String(printed)).slice(-MAX_LOG_LENGTH);
    };
    for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', keep);
    for (const ending of ['error', 'exit']) child.on(ending, () => this.#drop(running));
    child.on('message', (reply: BotReply) => 'code' in reply && this.#drop(running));
    running.send(this.#source);
    this.name = (await this.#answer(running, signal)) as string;
    return running;
  }

  /** A bot that fails, or is still thinking when it is stopped, is ended. Its next turn starts it anew. */
  async #answer(running: GuardedProcess, signal?: AbortSignal): Promise<unknown> {
    const { child } = running;
    // An error is what makes `once` give up its wait.
    const onExit = (): boolean =>
      child.emit('error', new MinesweeperError('player-failed', text.botEnded()));
    child.once('exit', onExit);
    try {
      const [reply] = (await once(child, 'message', { signal })) as [BotReply];
      if ('answer' in reply) return reply.answer;
      throw new MinesweeperError(reply.code, reply.reason);
    } catch (error) {
      this.#drop(running);
      throw error;
    } finally {
      child.off('exit', onExit);
    }
  }

  #drop(running: GuardedProcess): void {
    if (this.#process === running) this.#process = undefined;
    running.kill();
  }
}
