import { fork, type ChildProcess, type Serializable } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { killTree } from './process-table.ts';

export interface GuardOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** Where its stdout and stderr go. */
  readonly output: 'pipe' | number;
}

const HAS_GROUPS = process.platform !== 'win32';

/**
 * A script of ours that runs bots, in a process group of its own. A thread alone is
 * not enough: it cannot be ended inside `execSync`, and what it started would outlive it.
 */
export class GuardedProcess {
  readonly child: ChildProcess;
  readonly #onExit = (): void => this.kill();
  // The terminal's Ctrl-Z does not reach another process group.
  readonly #onSuspend = (): void => {
    this.#signal('SIGSTOP');
    process.once('SIGCONT', () => this.#signal('SIGCONT'));
    if (process.listenerCount('SIGTSTP') === 1) process.kill(process.pid, 'SIGSTOP');
  };
  #isKilled = false;

  constructor(script: string, { env, output }: GuardOptions) {
    this.child = fork(fileURLToPath(script), {
      env,
      detached: HAS_GROUPS,
      serialization: 'advanced',
      stdio: ['ignore', output, output, 'ipc'],
    });
    process.on('exit', this.#onExit);
    if (HAS_GROUPS) process.on('SIGTSTP', this.#onSuspend);
  }

  /** A message to a process that has ended is lost, and its `exit` event tells why. */
  send(message: Serializable): void {
    this.child.send(message, () => {});
  }

  kill(): void {
    if (this.#isKilled) return;
    this.#isKilled = true;
    process.off('exit', this.#onExit).off('SIGTSTP', this.#onSuspend);
    if (this.child.pid !== undefined) killTree(this.child.pid);
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid, exitCode, signalCode } = this.child;
    if (pid !== undefined && !this.#isKilled && exitCode === null && signalCode === null)
      process.kill(-pid, signal);
  }
}

/** For a script that was forked. It covers a parent that is ended with no chance to clean up. */
export function endWithParent(): void {
  const end = (): void => {
    // `process.exit` would wait for a thread that is blocked.
    process.emit('exit', 1);
    killTree(process.pid);
  };
  if (process.connected) process.on('disconnect', end);
  else end();
}
