import { centreOf, type Cell, type Change, type Command, type GameRecord } from '@minesweeper/core';
import { isPersonalBest, standingOf } from '@minesweeper/scores';
import type { Save } from '@minesweeper/storage';
import { describeMove } from '../board/describe.ts';
import type { Ending } from '../board/scene.ts';
import type { GameHost, HostEvent } from '../game/host.ts';
import type { Mode } from '../modes/mode.ts';
import { Autosave, type Saveable } from './autosave.ts';
import { Mouse } from './mouse.ts';
import type { PlayingBot } from './playing-bot.ts';
import { lossMessage, winMessage } from './results.ts';
import type { Services } from './services.ts';
import type { SessionState } from './state.ts';

/** A mode and the game that it has on the screen: follows the moves, tells the result and keeps it. */
export class CurrentGame implements Saveable {
  readonly mode: Mode;
  readonly autosave: Autosave;
  readonly overtaken: Saveable['overtaken'];
  readonly #services: Services;
  host: GameHost;
  cursor: Cell;
  mouse: Mouse;
  bot: PlayingBot | undefined;
  /** The finished game, once it has been sent to the history. */
  stored: GameRecord | undefined;
  lastMove: SessionState['lastMove'];
  #owner: { readonly name: string; readonly since: number } | undefined;
  /** How many renames there had been when the game was dealt. */
  #renamesAtDeal = 0;
  #toldEnding = false;
  #hasBegun = false;
  #personalBest: string | undefined;

  constructor(
    services: Services,
    { mode, host, save }: { mode: Mode; host: GameHost; save?: Save },
    overtaken: Saveable['overtaken'],
  ) {
    this.#services = services;
    this.mode = mode;
    this.host = host;
    this.overtaken = overtaken;
    this.cursor = centreOf(host.view);
    this.mouse = new Mouse(services.settings.leftChords);
    this.autosave = new Autosave(services, this, save?.key ?? mode.saveKey, save?.revision);
    this.#follow(host);
    if (!save) return;
    // A mode that names the player of each game, as a duel does, leaves the window's player alone.
    const isOwned = services.givenName === undefined && host.record()?.player === undefined;
    this.owner = isOwned ? save.game?.player : undefined;
    if (this.underWay) host.setPaused?.(true);
    // On a board that scrolls, this brings back the part where the player was.
    const lastMove = save.game?.moves.at(-1);
    if (lastMove && this.underWay) this.cursor = { x: lastMove.x, y: lastMove.y };
    this.autosave.markSaved();
  }

  /** Whose saved game this is. It holds until the game ends or the player sets a name. */
  get owner(): string | undefined {
    return this.#owner && this.#services.renames.nameNow(this.#owner.name, this.#owner.since);
  }

  set owner(name: string | undefined) {
    this.#owner = name === undefined ? undefined : { name, since: this.#services.renames.count };
  }

  /** Begun, and not over. */
  get underWay(): boolean {
    return this.host.started && !this.host.ending;
  }

  /** Whether leaving now would put a game in the history as given up. */
  get wouldGiveUp(): boolean {
    return this.underWay && this.mode.keepsGame !== false && this.host.record() !== undefined;
  }

  record(): GameRecord | undefined {
    const record = this.host.record();
    const { renames, playerName } = this.#services;
    const player = record?.player
      ? renames.nameNow(record.player, this.#renamesAtDeal)
      : (this.owner ?? playerName);
    return record && player ? { ...record, player } : record;
  }

  /** Goes on to the same mode's next game. `givenUp` is the one before, if it was in progress. */
  replaceHost(host: GameHost, givenUp: GameRecord | undefined): void {
    const before = this.host.view;
    this.host.close();
    this.host = host;
    this.owner = undefined;
    this.mouse = new Mouse(this.#services.settings.leftChords);
    const resized = before.width !== host.view.width || before.height !== host.view.height;
    if (resized) this.cursor = centreOf(host.view);
    this.#follow(host);
    if (givenUp) this.#services.inBackground(this.autosave.saveNow(givenUp));
  }

  get isPersonalBest(): boolean {
    return this.stored !== undefined && this.stored.id === this.#personalBest;
  }

  /** After a move or an undo. */
  boardChanged(): void {
    const { notices, advice } = this.#services;
    this.#toldEnding = false;
    this.stored = undefined;
    notices.remove();
    advice.dropHint();
    this.updateOdds();
  }

  updateOdds(): void {
    const { advice } = this.#services;
    if (advice.wantsOdds) this.#services.inBackground(advice.updateOdds(() => this.host.view));
  }

  dismissBot(): void {
    this.bot?.halt();
    this.bot = undefined;
  }

  close(): void {
    this.dismissBot();
    this.host.close();
    this.mode.close?.();
  }

  #follow(host: GameHost): void {
    if (host.start && host.view.openCount === 0) this.cursor = host.start;
    // A game that arrives finished, as at the end of a saved duel, was told and stored at the time.
    this.#toldEnding = host.ending !== undefined;
    this.stored = host.ending && host.record();
    this.#hasBegun = host.started;
    this.#renamesAtDeal = this.#services.renames.count;
    const record = host.record();
    if (record?.origin === 'retry') this.#services.noteSeen(record);
    this.lastMove = undefined;
    this.#services.advice.reset();
    host.listen((event) => host === this.host && this.#hear(event));
  }

  #hear(event: HostEvent): void {
    const { notices, link } = this.#services;
    const { ending, start } = this.host;
    if (event.type === 'moved' && !event.change.refusal) {
      const { action, x, y } = event.command;
      this.lastMove = { action, x, y };
    }
    if (event.type === 'failed') notices.fail(event.error);
    else if (ending) this.#ended(ending);
    else if (event.type === 'moved') this.#moved(event.command, event.change);
    if (!this.#hasBegun && this.host.started) this.#begun();
    if (event.type === 'moved') link.changed([...event.change.changed, ...(start ? [start] : [])]);
    else link.changed(event.type === 'changed' ? event.cells : []);
  }

  // These boards can come again, as a challenge or as the daily, and are then no longer new.
  #begun(): void {
    this.#hasBegun = true;
    const record = this.host.record();
    if (record?.origin === 'code' || record?.origin === 'daily') this.#services.noteSeen(record);
  }

  #moved(command: Command, change: Change): void {
    const refused = change.refusal !== undefined;
    this.#services.notices.announce(describeMove(command, change, this.host.view), refused);
    if (!refused) this.boardChanged();
    this.mode.moved?.(command, change);
  }

  // A server may send the record some time after the end, so each step is taken when it first can be.
  #ended(ending: Ending): void {
    const { notices, advice } = this.#services;
    const record = this.record();
    if (!this.#toldEnding) {
      this.#toldEnding = true;
      advice.reset();
      notices.remove();
      this.mouse.release(this.host);
      if (record && ending.won) notices.append(winMessage(record, this.bot !== undefined), 'won');
      else if (record && ending.exploded.length > 0)
        notices.append(lossMessage(ending.exploded), 'lost');
      for (const message of this.mode.finished(ending)) notices.append(message, 'record');
      // A bot that only finished the person's game does not go on to play the next.
      this.dismissBot();
    }
    if (this.stored || !record || this.mode.keepsGame === false) return;
    this.stored = record;
    this.#services.inBackground(this.#store(record));
  }

  async #store(finished: GameRecord): Promise<void> {
    const { storeQueue, notices, link, renames, options } = this.#services;
    const since = renames.count;
    if (!(await this.autosave.saveNow(finished))) return;
    let record = finished;
    const standing = await storeQueue.use(async (store) => {
      // The player may have been renamed in another window since the last move.
      const player = renames.nameNow(finished.player ?? '', since);
      if (player !== (finished.player ?? '')) {
        await store.setPlayer(finished.id, player);
        record = { ...finished, player };
        if (this.stored === finished) this.stored = record;
      }
      if (options.keepsScores === false) return [];
      if (isPersonalBest(await store.summary(record.player ?? ''), record))
        this.#personalBest = record.id;
      return standingOf(await store.summary(), record);
    });
    if (this.stored !== record) return;
    for (const message of standing ?? []) notices.append(message, 'record');
    if (this.isPersonalBest) link.changed();
    await this.mode.stored?.(record);
  }
}
