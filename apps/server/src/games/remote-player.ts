import { Player, type Command } from '@minesweeper/core';

/** A command, and the moment at which the server received it. */
export interface TimedCommand {
  readonly command: Command;
  readonly at: number;
}

/** Stands for a client: it gives the Game the commands from the log, and then those that arrive. */
export class RemotePlayer extends Player {
  override readonly mayIdle: boolean = true;
  /** The Game's clock. Moments come from the server alone, and are the same in every replay. */
  now = 0;
  readonly #logged: Iterator<TimedCommand, undefined>;
  readonly #onIdle: () => void;
  #answer: ((command: Command) => void) | undefined;

  /** `onIdle` is called whenever the Game has taken every command so far, and asks for another. */
  constructor(logged: readonly TimedCommand[], onIdle: () => void) {
    super();
    this.#logged = logged.values();
    this.#onIdle = onIdle;
  }

  nextCommand(): Command | Promise<Command> {
    const { value } = this.#logged.next();
    if (value) {
      this.now = value.at;
      return value.command;
    }
    return new Promise((resolve) => {
      this.#answer = resolve;
      this.#onIdle();
    });
  }

  receive({ command, at }: TimedCommand): void {
    this.now = at;
    this.#answer?.(command);
  }
}
