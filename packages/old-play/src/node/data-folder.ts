import { existsSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { GameRecord } from '@minesweeper/core';
import { randomId } from '../round/deal.ts';
import type { Flaw } from '../store/documents.ts';
import { loadGameReader, type GameReader } from '../store/game-reader.ts';
import { Problems } from '../store/problems.ts';
import { creating, ifPossible, namesIn, readText } from './disk.ts';

/** The folders that hold a file for each game: finished, and under way. */
type Shelf = 'games' | 'saves';

const GAME_FILE = /^((?:[a-z0-9_-]|\+[a-z])+)\.json$/;

/** Where each thing is in the data folder, and what happens to a file that cannot be used. */
export class DataFolder {
  readonly root: string;
  readonly problems = new Problems();
  #readGame: GameReader | undefined;

  constructor(root: string) {
    this.root = root;
  }

  path(...names: string[]): string {
    return join(this.root, ...names);
  }

  /** A capital is written `+a`, since many disks do not tell `A` from `a`. */
  fileOf(shelf: Shelf, id: string): string {
    const name = encodeURIComponent(id).replace(/[A-Z]/g, (letter) => `+${letter.toLowerCase()}`);
    return this.path(shelf, `${name}.json`);
  }

  has(shelf: Shelf, id: string): boolean {
    return existsSync(this.fileOf(shelf, id));
  }

  ids(shelf: Shelf): string[] {
    return namesIn(this.path(shelf)).flatMap((name) => idOfFile(name) ?? []);
  }

  async read(shelf: Shelf, id: string): Promise<GameRecord | undefined> {
    this.#readGame ??= await loadGameReader();
    const file = this.fileOf(shelf, id);
    const text = readText(file);
    if (text === undefined) return undefined;
    const game = this.#readGame(text, id);
    if (typeof game === 'object') return game;
    this.reject(file, game);
    return undefined;
  }

  /** Reports a file, and moves a damaged one out of the way. Nothing is deleted. */
  reject(file: string, flaw: Flaw): void {
    const aside = this.path('damaged', `${randomId().slice(0, 6)}-${basename(file)}`);
    if (flaw === 'damaged') ifPossible(() => creating(aside, () => renameSync(file, aside)));
    this.problems.note(flaw, existsSync(aside) ? aside : file);
  }
}

export function idOfFile(name: string): string | undefined {
  return GAME_FILE.exec(name)?.[1].replace(/\+(.)/g, (_, letter: string) => letter.toUpperCase());
}
