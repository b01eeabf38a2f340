import { setImmediate } from 'node:timers/promises';
import {
  Command,
  gridOf,
  MinesweeperError,
  Mirror,
  reasonOf,
  type Player,
} from '@minesweeper/core';
import { calledExit } from '@minesweeper/messages/bot-faults';
import { explain } from '../loading/error-place.ts';
import { loadBot, type BotMaker } from '../loading/load-bot.ts';
import { divertOutputToLog, renewLogAllowance } from '../program/bot-log.ts';
import { endWithParent } from '../program/guarded-process.ts';
import type { ModuleReply, ModuleRequest } from './messages.ts';

const NEVER_ABORTED = new AbortController().signal;

/** The other end of a ModuleProcess: loads a module in this process, and has its Player play. */
export function serveModule(): void {
  endWithParent();
  divertOutputToLog();
  // As an error, it is reported with the line that called it.
  process.exit = (): never => {
    throw new MinesweeperError('player-failed', calledExit());
  };
  const sendToParent = process.send?.bind(process);
  const send = (reply: ModuleReply): void => void sendToParent?.(reply, undefined, {}, () => {});
  // Code that greets whatever has forked it would be taken to have answered.
  process.send = undefined;
  const module = new ServedModule();
  process.on('uncaughtException', (error) => send({ failure: explain(error), isFatal: true }));
  process.on('message', (request: ModuleRequest) => {
    // `loadBot` has named the line already.
    const describe = request.type === 'load' ? reasonOf : explain;
    module.carryOut(request).then(
      (command) => send({ command }),
      (error: unknown) => send({ failure: describe(error) }),
    );
  });
}

class ServedModule {
  #makeBot!: BotMaker;
  #player!: Player;
  #mirror!: Mirror;

  async carryOut(request: ModuleRequest): Promise<Command | undefined> {
    switch (request.type) {
      case 'load':
        this.#makeBot = await loadBot(request.file, request);
        return;
      case 'start': {
        renewLogAllowance();
        const { width, height, mineCount: mines } = request.setup;
        this.#mirror = new Mirror({ width, height, mines });
        this.#player = this.#makeBot(request.options);
        await Promise.resolve(this.#player.start(request.setup));
        return;
      }
      case 'move':
        this.#mirror.update(request.changed);
        return Command.from(await this.#player.nextCommand(this.#mirror.view, NEVER_ABORTED));
      case 'finish': {
        const { changed, result } = request;
        this.#mirror.update(changed);
        await Promise.resolve(this.#player.finish({ ...result, grid: gridOf(result.record) }));
        // An error that it left pending comes out now, while this game can take the blame.
        await setImmediate();
        return;
      }
    }
  }
}
