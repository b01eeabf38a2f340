import type { BotOptions } from '@minesweeper/bots';
import { Command, Player, type BoardView, type GameResult, type Setup } from '@minesweeper/core';
import type { ShownCell } from './messages.ts';
import type { ModuleProcess } from './module-process.ts';

/** Stands in, for one game, for the Player of a module that runs in another process. */
export class ModulePlayer extends Player {
  readonly #process: ModuleProcess;
  readonly #options: BotOptions;
  #view: BoardView | undefined;

  constructor(process: ModuleProcess, options: BotOptions) {
    super();
    this.#process = process;
    this.#options = options;
  }

  override async start(setup: Setup): Promise<void> {
    await this.#process.ask({ type: 'start', options: this.#options, setup });
  }

  async nextCommand(view: BoardView): Promise<Command> {
    this.#view = view;
    const { command } = await this.#process.ask({ type: 'move', changed: this.#changed() });
    return Command.from(command);
  }

  override async finish({ won, exploded, timeMs, clicks, record }: GameResult): Promise<void> {
    const result = { won, exploded, timeMs, clicks, record };
    await this.#process.ask({ type: 'finish', changed: this.#changed(), result });
  }

  #changed(): ShownCell[] {
    const view = this.#view;
    return view?.changed.map(({ x, y }) => ({ x, y, state: view.cellAt(x, y) })) ?? [];
  }
}
