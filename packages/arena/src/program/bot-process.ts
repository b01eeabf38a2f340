import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import { cannotLoad } from '../loading/bot-file.ts';
import { isAnswer, quoted, type RefereeMessage } from '../protocol/messages.ts';
import type { BotLine } from '../protocol/protocol-player.ts';
import { processTreeCpuMs, seesProcesses } from './cpu-time.ts';
import { endingOf, lastErrorIn } from './last-error.ts';
import { wasNotFound, type Launch } from './launch.ts';
import type { ProcessTable } from './process-table.ts';

const FAREWELL_MS = 1000;
const LAST_WORDS_MS = 200;
const KEPT_STDERR_BYTES = 4096;

export interface ProcessOptions {
  readonly launch: Launch;
  readonly table: ProcessTable;
  readonly seat: number;
  /** In a process group of its own, it can be ended together with whatever it starts. */
  readonly ownGroup: boolean;
  /** Takes what it writes to stderr. */
  readonly log: (chunk: Uint8Array) => void;
}

/** A running program that speaks the protocol. Once it has failed, it answers no more. */
export class BotProcess implements BotLine {
  readonly #options: ProcessOptions;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #ended: Promise<void>;
  #unread = '';
  #stderr = Buffer.alloc(0);
  #maxLineLength = 0;
  #waiting: { resolve(line: string): void; reject(error: Error): void } | undefined;
  #failure: Error | undefined;
  #hasAnswered = false;
  #isInGame = false;
  #waitedMs = 0;
  /** Set if the program could not be run at all, so that starting it again is of no use. */
  loadFailure: MinesweeperError | undefined;

  constructor(options: ProcessOptions) {
    const { launch, table, seat, ownGroup, log } = options;
    this.#options = options;
    const how = {
      shell: !launch.args,
      detached: ownGroup && process.platform !== 'win32',
      windowsHide: true,
    };
    const child = table.start(seat, () =>
      launch.args ? spawn(launch.command, launch.args, how) : spawn(launch.command, how),
    );
    this.#child = child;
    child.on('error', (error) => {
      const reason = text.notStarted({ reason: messageOf(error) });
      this.loadFailure = cannotLoad(launch.file ?? launch.command, reason);
      this.#fail(reason);
    });
    // A closed pipe shows as an exit or as silence.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (heard: string) => this.#hear(heard));
    child.stderr.on('data', (chunk: Buffer) => {
      this.#stderr = Buffer.concat([this.#stderr, chunk]).subarray(-KEPT_STDERR_BYTES);
      log(chunk);
    });
    this.#ended = new Promise((resolve) => {
      child.on('exit', (status, signal) => {
        const conclude = (): void => {
          this.#noteExit(status, signal);
          resolve();
        };
        // What it wrote last may still be in the pipes, which its children may hold open.
        child.on('close', conclude);
        setTimeout(conclude, LAST_WORDS_MS);
      });
    });
  }

  /** Its CPU time; or the time spent waiting for it, where the system does not tell. */
  cpuMs(): number {
    return seesProcesses && this.#child.pid ? processTreeCpuMs(this.#child.pid) : this.#waitedMs;
  }

  tell(message: RefereeMessage): void {
    if (message.type === 'start') {
      // A person who watches may begin another game at any time.
      if (this.#isInGame) this.tell({ type: 'end', won: false });
      // Room for several commands on every cell.
      this.#maxLineLength = 2 ** 20 + 64 * message.width * message.height;
    }
    this.#isInGame = message.type !== 'end';
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async ask(message: RefereeMessage): Promise<string> {
    if (this.#failure) throw this.#failure;
    const began = performance.now();
    const line = await new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.tell(message);
    });
    this.#waitedMs += performance.now() - began;
    return line;
  }

  /** Ends its input, and gives it a moment to leave by itself. */
  async dismiss(): Promise<void> {
    this.#child.stdin.end();
    await this.waitForEnd(FAREWELL_MS);
    this.kill();
  }

  async waitForEnd(limitMs: number): Promise<void> {
    await Promise.race([this.#ended, new Promise((resolve) => setTimeout(resolve, limitMs))]);
  }

  kill(reason: Message = text.stopped()): void {
    this.#fail(reason);
  }

  #noteExit(status: number | null, signal: string | null): void {
    if (this.#failure) return;
    const { launch } = this.#options;
    const last = lastErrorIn(this.#stderr.toString());
    if (!this.#hasAnswered && wasNotFound(launch, status)) {
      this.loadFailure = new MinesweeperError(
        'player-failed',
        text.cannotRun({ command: launch.command }),
      );
    } else if (!this.#hasAnswered && launch.file !== undefined && last?.isAtLoad) {
      this.loadFailure = cannotLoad(launch.file, last.reason);
    }
    const ending = endingOf(status, signal);
    this.#fail(last ? joined([ending, text.lastWords({ error: last.reason })]) : ending);
  }

  #hear(heard: string): void {
    const waiting = this.#waiting;
    if (!waiting) return this.#fail(text.unasked({ line: quoted(heard.split('\n', 1)[0]) }));
    this.#unread += heard;
    if (this.#unread.length > this.#maxLineLength) {
      return this.#fail(text.longLine({ count: this.#maxLineLength, line: quoted(this.#unread) }));
    }
    const end = heard.indexOf('\n');
    if (end < 0) return;
    if (end < heard.length - 1) {
      const [first, second] = this.#unread.split('\n', 2);
      return this.#fail(text.severalLines({ line: quoted(isAnswer(first) ? second : first) }));
    }
    waiting.resolve(this.#unread);
    this.#unread = '';
    this.#waiting = undefined;
    this.#hasAnswered = true;
  }

  #fail(reason: Message): void {
    if (this.#failure) return;
    this.#failure = new MinesweeperError('player-failed', reason);
    this.#options.table.kill(this.#options.seat);
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    this.#waiting?.reject(this.#failure);
  }
}
