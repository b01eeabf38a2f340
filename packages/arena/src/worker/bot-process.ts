import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { messageOf } from '@minesweeper/core';
import type { RefereeMessage } from '../protocol/messages.ts';
import type { BotLine } from '../protocol/protocol-player.ts';
import type { ProcessTable } from '../run/process-table.ts';
import { logForBot } from './bot-log.ts';
import { processTreeCpuMs, seesProcesses } from './cpu-time.ts';

const FAREWELL_MS = 1000;
const LAST_WORDS_MS = 200;

/** How a shell says that it found no such command, or may not run it. */
const SHELL_REFUSALS = [126, 127];

export interface ProcessOptions {
  readonly command: string;
  readonly table: ProcessTable;
  readonly seat: number;
  readonly maxLineLength: number;
}

/** A running program that speaks the protocol. Once it has failed, it answers no more. */
export class BotProcess implements BotLine {
  readonly #options: ProcessOptions;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #ended: Promise<void>;
  #unread = '';
  #waiting: { resolve(line: string): void; reject(error: Error): void } | undefined;
  #failure: Error | undefined;
  #hasAnswered = false;
  #waitedMs = 0;

  constructor(options: ProcessOptions) {
    const { command, table, seat } = options;
    this.#options = options;
    // In a process group of its own, it can be ended together with whatever it starts.
    const detached = process.platform !== 'win32';
    const child = table.start(seat, () => spawn(command, { shell: true, detached }));
    this.#child = child;
    child.on('error', (error) => this.#fail(`It could not be started: ${messageOf(error)}`));
    // A closed pipe shows as an exit or as silence.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    child.stderr.on('data', logForBot);
    this.#ended = new Promise((resolve) => {
      child.on('exit', (status, signal) => {
        const conclude = (): void => {
          this.#fail(signal ? `It was ended by ${signal}.` : `It exited with status ${status}.`);
          resolve();
        };
        // What it wrote last may still be in the pipes, which its children may hold open.
        child.on('close', conclude);
        setTimeout(conclude, LAST_WORDS_MS);
      });
    });
  }

  /** Whether the shell could not run the command at all. */
  get neverRan(): boolean {
    return !this.#hasAnswered && SHELL_REFUSALS.includes(this.#child.exitCode ?? 0);
  }

  /** Its CPU time; or the time spent waiting for it, where the system does not tell. */
  cpuMs(): number {
    return seesProcesses && this.#child.pid ? processTreeCpuMs(this.#child.pid) : this.#waitedMs;
  }

  tell(message: RefereeMessage): void {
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
    await Promise.race([this.#ended, new Promise((resolve) => setTimeout(resolve, FAREWELL_MS))]);
    this.kill();
  }

  kill(): void {
    this.#fail('It was stopped.');
  }

  #hear(text: string): void {
    const waiting = this.#waiting;
    const { maxLineLength } = this.#options;
    if (!waiting) return this.#fail('It wrote a line that no turn asked for.');
    this.#unread += text;
    if (this.#unread.length > maxLineLength) {
      return this.#fail(`It wrote a line of more than ${maxLineLength} characters.`);
    }
    const end = text.indexOf('\n');
    if (end < 0) return;
    if (end < text.length - 1) {
      return this.#fail('It wrote more than one line in a turn. Print anything else to stderr.');
    }
    waiting.resolve(this.#unread);
    this.#unread = '';
    this.#waiting = undefined;
    this.#hasAnswered = true;
  }

  #fail(reason: string): void {
    if (this.#failure) return;
    this.#failure = new Error(reason);
    this.#options.table.kill(this.#options.seat);
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    this.#waiting?.reject(this.#failure);
  }
}
