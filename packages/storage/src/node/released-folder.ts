// The data folder as version 1.0 kept it: a file for each game and save, and the settings.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/storage';

/** `games` is last, so that an upgrade which is killed while it moves these is taken up again. */
const PARTS = ['settings.json', 'saves', 'index-1', 'incoming', 'damaged', 'games'];
const DATA = ['settings.json', 'saves', 'games'];
const BACKUP = 'backup-1.0';

/** The drafts of a killed run, and what file managers leave in folders. */
const CLUTTER = /^(\..*|.*\.tmp|thumbs\.db|desktop\.ini)$/i;

/** Paths that go in and come out are relative to the folder. */
export class ReleasedFolder {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  get exists(): boolean {
    return DATA.some((name) => existsSync(this.path(name)));
  }

  path(relative: string): string {
    return join(this.root, relative);
  }

  list(shelf: 'games' | 'saves'): string[] {
    const names = readdirSync(this.path(shelf)).filter((name) => !CLUTTER.test(name));
    return names.map((name) => join(shelf, name));
  }

  read(relative: string): string {
    // Reading a pipe could wait for ever.
    if (!statSync(this.path(relative)).isFile())
      throw new MinesweeperError('bad-file', text.notAFile());
    return readFileSync(this.path(relative), 'utf8');
  }

  changedAt(relative: string): number {
    return statSync(this.path(relative), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  }

  /** False for a file that another window, upgrading at the same time, has already moved. */
  has(relative: string): boolean {
    try {
      return Boolean(lstatSync(this.path(relative), { throwIfNoEntry: false }));
    } catch {
      return true;
    }
  }

  /** Moves everything but `kept` into a backup folder, and returns that, unless nothing was moved. */
  moveToBackup(kept: ReadonlySet<string>): string | undefined {
    const holdsKept = (part: string): boolean =>
      [...kept].some((file) => file.startsWith(part + sep));
    const moving = PARTS.filter((part) => this.has(part))
      .flatMap((part) =>
        holdsKept(part) ? readdirSync(this.path(part)).map((name) => join(part, name)) : part,
      )
      .filter((file) => !kept.has(file));
    if (moving.length === 0) return undefined;
    // Old files turn up a second time if version 1.0 is run again, and must not replace the first.
    let backup = BACKUP;
    const isTaken = (file: string): boolean => this.has(join(backup, file)) && this.has(file);
    for (let n = 2; moving.some(isTaken); n++) backup = `${BACKUP}-${n}`;
    for (const file of moving) {
      const target = this.path(join(backup, file));
      mkdirSync(dirname(target), { recursive: true });
      try {
        renameSync(this.path(file), target);
      } catch (error) {
        if (this.has(file)) throw error;
      }
    }
    return this.path(backup);
  }
}
