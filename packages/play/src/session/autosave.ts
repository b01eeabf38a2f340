import type { GameRecord } from '@minesweeper/core';
import type { Save } from '@minesweeper/storage';
import type { GameHost } from '../game/host.ts';
import type { Mode } from '../modes/mode.ts';
import { SaveSlot, type SaveContent } from './save-slot.ts';
import type { Services } from './services.ts';

/** The game on the screen, as far as saving needs to know it. */
export interface Saveable {
  readonly mode: Mode;
  readonly host: GameHost;
  /** The host's record, with its player's name. */
  record(): GameRecord | undefined;
  /** Another window wrote this save first. `newer` is missing if it ended the game. */
  overtaken(newer: Save | undefined): void;
}

/** Keeps one mode's save up to date, and moves its games to the history. */
export class Autosave {
  readonly #services: Services;
  readonly #game: Saveable;
  #slot: SaveSlot;
  /** What was last written, in short. A window that sits idle writes nothing. */
  #written: string | undefined;
  #writing = false;
  #stopped = false;
  /** The last write failed, so the Store does not have the game as it stands. */
  hasFailed = false;

  constructor(services: Services, game: Saveable, key?: string, revision?: number) {
    this.#services = services;
    this.#game = game;
    this.#slot = new SaveSlot(services.storeQueue, key, revision);
  }

  get key(): string {
    return this.#slot.key;
  }

  /** Takes the game as it stands to be what the Store has. */
  markSaved(): void {
    this.#written = this.#fingerprint();
  }

  /** Saves soon, if anything has changed. Changes that come during a write share the next one. */
  saveSoon(): void {
    if (this.#writing) return;
    const content = this.#content();
    if (!content.mode && this.#slot.isEmpty) return;
    if (this.#fingerprint() === this.#written) return;
    this.#writing = true;
    const write = async (): Promise<void> => {
      await this.#services.options.beforeSave?.();
      while (!this.#stopped && this.#fingerprint() !== this.#written) {
        await this.saveNow();
        // The write must not wait for this. If its player has a new name, the next round mends it.
        await this.#services.followRenames();
      }
    };
    this.#services.inBackground(write().finally(() => (this.#writing = false)));
  }

  /** Saves at once, and adds `finished` to the history. False if that did not happen. */
  saveNow(finished?: GameRecord): Promise<boolean> {
    this.markSaved();
    return this.#write({ ...this.#content(), finished });
  }

  /** Stops for good. The save stays on offer, up to date. */
  async detach(): Promise<void> {
    const isSaved = this.#fingerprint() === this.#written && !this.hasFailed;
    const saving = isSaved ? undefined : this.saveNow();
    this.#stopped = true;
    await saving;
  }

  /** Stops for good, removes the save, and files a game in progress as given up. */
  async discard(givenUp: GameRecord | undefined, isRetried: boolean): Promise<void> {
    const discarding = this.#write({ finished: givenUp, isRetried });
    this.#stopped = true;
    await discarding;
  }

  async #write(content: SaveContent): Promise<boolean> {
    const slot = this.#slot;
    if (this.#stopped || (!content.mode && !content.finished && slot.isEmpty)) return false;
    // A key is never used twice, or a stale window could take the next game's save for its own.
    if (!content.mode) this.#slot = new SaveSlot(this.#services.storeQueue);
    const result = await slot.write(content);
    this.hasFailed = result === 'failed';
    if (typeof result === 'string') return result === 'written';
    const wasCurrent = !this.#stopped && (slot === this.#slot || this.#game.host.ending);
    if (wasCurrent) {
      this.#stopped = true;
      this.#game.overtaken(result.newer);
    }
    return false;
  }

  #content(): SaveContent {
    const mode = this.#game.mode.save();
    return mode ? { mode, game: this.#game.record() } : {};
  }

  // The running clock is left out, or every tick would be a write. A pause brings the time up to date.
  #fingerprint(): string {
    const { mode, game } = this.#content();
    const { paused, clicks } = this.#game.host;
    const time = paused ? game?.timeMs : undefined;
    return JSON.stringify(
      mode ? [mode, game?.id, game?.moves.length, game?.assists, game?.player, clicks, time] : [],
    );
  }
}
