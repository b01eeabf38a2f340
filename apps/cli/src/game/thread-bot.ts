import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MinesweeperError, type ErrorCode } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui';
import type { Bot, BotMove, BotTurn } from '@minesweeper/play';

const MAX_LOG_LENGTH = 64 * 1024;

export interface BotSource {
  readonly file: string;
  readonly seed?: string;
}

export type BotReply =
  { readonly answer: unknown } | { readonly code: ErrorCode; readonly reason: Message };

/** A bot's module on a thread of its own, so that a loop or a crash in it cannot take the game along. */
export class ThreadBot implements Bot {
  readonly #source: BotSource;
  #worker: Worker | undefined;
  name = '';
  /** The end of what the bot has printed, which would have spoilt the screen. */
  log = '';

  private constructor(source: BotSource) {
    this.#source = source;
  }

  /** Rejects if the module cannot be loaded. */
  static async load(source: BotSource): Promise<ThreadBot> {
    const bot = new ThreadBot(source);
    await bot.#start();
    return bot;
  }

  async move(turn: BotTurn, signal: AbortSignal): Promise<BotMove> {
    const worker = this.#worker ?? (await this.#start(signal));
    worker.postMessage(turn);
    return (await this.#answer(worker, signal)) as BotMove;
  }

  close(): void {
    void this.#worker?.terminate();
  }

  async #start(signal?: AbortSignal): Promise<Worker> {
    const options = { workerData: this.#source, stdout: true, stderr: true };
    const worker = (this.#worker = new Worker(new URL('bot-worker.js', import.meta.url), options));
    const keep = (printed: unknown): void => {
      this.log = (this.log + String(printed)).slice(-MAX_LOG_LENGTH);
    };
    for (const stream of [worker.stdout, worker.stderr])
      stream.setEncoding('utf8').on('data', keep);
    worker.on('error', (error) => keep(`${String(error)}\n`));
    worker.on('exit', () => this.#drop(worker));
    this.name = (await this.#answer(worker, signal)) as string;
    return worker;
  }

  /** A bot that fails, or is still thinking when it is stopped, is ended. Its next turn starts it anew. */
  async #answer(worker: Worker, signal?: AbortSignal): Promise<unknown> {
    // An error is what makes `once` give up its wait.
    const onExit = (): boolean =>
      worker.emit('error', new MinesweeperError('player-failed', text.botEnded()));
    worker.once('exit', onExit);
    try {
      const [reply] = (await once(worker, 'message', { signal })) as [BotReply];
      if ('answer' in reply) return reply.answer;
      throw new MinesweeperError(reply.code, reply.reason);
    } catch (error) {
      this.#drop(worker);
      throw error;
    } finally {
      worker.off('exit', onExit);
    }
  }

  #drop(worker: Worker): void {
    if (this.#worker === worker) this.#worker = undefined;
    void worker.terminate();
  }
}
