import { MinesweeperError, reasonOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { Save } from '@minesweeper/storage';
import type { Boards } from '../game/boards.ts';
import { resumeDeal, unrankedCopy } from '../game/deal.ts';
import { isSameBoard } from '../game/sharing.ts';
import { freePlay } from '../modes/free.ts';
import type { Mode, ModeContext, ModeStarter } from '../modes/mode.ts';
import { RESTORERS } from '../modes/registry.ts';
import { ownSpec } from '../settings/settings.ts';
import { CurrentGame } from './current-game.ts';
import { PlayingBot } from './playing-bot.ts';
import type { Services } from './services.ts';

/**
 * Goes from game to game and from mode to mode. The next game is always dealt before the present
 * one is given up, so a deal that fails or is cancelled costs nothing.
 */
export class GameSwitcher {
  readonly #services: Services;
  #current: CurrentGame | undefined;
  #seated: PlayingBot | undefined;
  /** The key of the save that this window last left on offer. */
  #setAside: string | undefined;
  gameNumber = 0;

  constructor(services: Services) {
    this.#services = services;
  }

  /** There is one from the moment that the Session has opened. */
  get current(): CurrentGame {
    return this.#current as CurrentGame;
  }

  /** The boards that free play would go on with. */
  get boards(): Boards {
    return this.#current?.mode.boards ?? { kind: 'own', spec: ownSpec(this.#services.settings) };
  }

  /** With `keepSave`, the present game stays on offer and is not given up. */
  async enter(starter: ModeStarter, { keepSave = false } = {}): Promise<void> {
    const { notices } = this.#services;
    const stale = notices.shown;
    const context = this.#context();
    const started = await starter(context);
    const [mode, save] =
      'revision' in started ? [await this.#restore(started, context), started] : [started];
    this.#seated = undefined;
    const host = await mode.nextGame().catch((error: unknown) => {
      mode.close?.();
      throw error;
    });

    const before = this.#current;
    if (before) {
      const { autosave } = before;
      const givenUp = before.wouldGiveUp ? before.record() : undefined;
      const stays = keepSave || autosave.key === save?.key;
      if (stays && before.mode.save()) this.#setAside = autosave.key;
      if (stays && before.underWay) before.host.setPaused?.(true);
      const next = host.record();
      const isRetried = givenUp !== undefined && next !== undefined && isSameBoard(givenUp, next);
      this.#services.inBackground(stays ? autosave.detach() : autosave.discard(givenUp, isRetried));
      before.mode.left?.();
      before.close();
    }
    const current: CurrentGame = new CurrentGame(this.#services, { mode, host, save }, (newer) =>
      this.#services.inBackground(this.#overtaken(current, newer)),
    );
    this.#current = current;
    notices.remove(stale);
    this.#begun(save !== undefined);
  }

  async nextGame(): Promise<void> {
    const { current } = this;
    const { notices } = this.#services;
    const stale = notices.shown;
    const givenUp = current.wouldGiveUp ? current.record() : undefined;
    this.#seated = undefined;
    const host = await current.mode.nextGame();
    current.dismissBot();
    current.replaceHost(host, givenUp);
    notices.remove(stale);
    this.#begun();
  }

  #begun(isResumed = false): void {
    const { current } = this;
    this.gameNumber++;
    current.bot = this.#seated;
    const { title } = current.mode.display();
    this.#services.notices.announce(isResumed ? title : text.newGame({ title }));
  }

  async #restore(save: Save, context: ModeContext): Promise<Mode> {
    const restorers = new Map(
      Object.entries({ ...RESTORERS, ...this.#services.options.restorers }),
    );
    const damaged = (cause: Message): Error =>
      new MinesweeperError('storage', text.damagedSave({ cause }));
    const restore = restorers.get(save.mode.kind);
    if (!restore) throw damaged(text.unknownSave());
    try {
      return await restore(save, context);
    } catch (error) {
      throw damaged(reasonOf(error));
    }
  }

  // Another window wrote this game's save first, so this window must not write over it.
  async #overtaken(stale: CurrentGame, newer: Save | undefined): Promise<void> {
    const { notices, link } = this.#services;
    await link.enqueue(async () => {
      if (stale !== this.#current) return;
      if (newer) {
        await this.enter(() => newer, { keepSave: true });
        return notices.replace(text.playedOnElsewhere());
      }
      const record = stale.host.started ? stale.record() : undefined;
      const copy = record && resumeDeal(unrankedCopy(record));
      await this.enter(freePlay(undefined, copy), { keepSave: true });
      notices.replace(text.endedElsewhere());
    });
  }

  #context(): ModeContext {
    const services = this.#services;
    const { notices, link, jobs } = services;
    let bot: PlayingBot | undefined;
    return {
      clock: services.ticker.clock,
      today: services.today,
      boards: this.boards,
      settings: () => services.settings,
      playerName: () => services.playerName,
      renames: services.renames,
      setAside: this.#setAside,
      ask: (label, topic, question) => jobs.ask(label, topic, question),
      useStore: (job) => services.storeQueue.use(job),
      tell: (message, tone) => notices.append(message, tone),
      changed: () => link.changed(),
      dispatch: (action) => link.dispatch(action),
      // The same one from game to game, so that it keeps its speed.
      seatBot: (wanted) => void (this.#seated = bot ??= new PlayingBot(wanted, jobs)),
      botPlays: () => this.#current?.bot !== undefined,
    };
  }
}
