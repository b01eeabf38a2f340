import { untilAborted, type Command } from '@minesweeper/core';

type Step = () => Command | undefined | Promise<undefined>;

/**
 * Runs a person's inputs one at a time, in order. A step runs only when the Game has applied the
 * Command before it, so a burst of input neither sees a stale board nor loses a move.
 */
export class CommandQueue {
  #tail: Promise<unknown> = Promise.resolve();
  #asking: { give: (command: Command) => void; signal: AbortSignal } | undefined;
  #onApplied: (() => void) | undefined;

  /** The Game's side: waits for the next Command. */
  take(signal: AbortSignal): Promise<Command> {
    this.release();
    return new Promise((give) => (this.#asking = { give, signal }));
  }

  /** The Game's side: it has dealt with the last Command and asks for no other. */
  release(): void {
    this.#asking = undefined;
    this.#onApplied?.();
  }

  /** Settles when the step has run and its Command is applied. With no game on, that is dropped. */
  push(step: Step): Promise<void> {
    const done = this.#tail.then(step).then((command) => command && this.#deliver(command));
    this.#tail = done.catch(() => undefined);
    return done;
  }

  async #deliver(command: Command): Promise<void> {
    const asking = this.#asking;
    if (!asking) return;
    this.#asking = undefined;
    const applied = new Promise<void>((resolve) => (this.#onApplied = resolve));
    asking.give(command);
    await untilAborted(applied, asking.signal).catch(() => undefined);
  }
}
