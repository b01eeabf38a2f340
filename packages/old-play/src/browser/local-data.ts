import type { Flaw } from '../store/documents.ts';
import { loadGameReader } from '../store/game-reader.ts';
import { Problems } from '../store/problems.ts';
import type { Save } from '../store/store.ts';

const PREFIX = 'minesweeper:';

/** Our part of localStorage. It is synchronous, so a write is done before the tab can close. */
export class LocalData {
  readonly problems = new Problems();

  get(key: string): string | null {
    return localStorage.getItem(PREFIX + key);
  }

  set(key: string, text: string): void {
    localStorage.setItem(PREFIX + key, text);
  }

  remove(key: string): void {
    localStorage.removeItem(PREFIX + key);
  }

  /** The ids that are filed as `shelf:ID`. */
  ids(shelf: string): string[] {
    const start = `${PREFIX}${shelf}:`;
    const keys = Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i));
    return keys.flatMap((key) => (key?.startsWith(start) ? key.slice(start.length) : []));
  }

  async read(shelf: string, id: string): Promise<Save | undefined> {
    const readGame = await loadGameReader();
    const key = `${shelf}:${id}`;
    const text = this.get(key);
    if (text === null) return undefined;
    const game = readGame(text, id);
    if (typeof game === 'object') return game;
    this.reject(key, game);
    return undefined;
  }

  /** Reports an item, and moves a damaged one out of the way. Nothing is deleted. */
  reject(key: string, flaw: Flaw): void {
    let place = key;
    try {
      if (flaw === 'damaged') {
        const aside = `damaged:${Date.now()}:${key}`;
        this.set(aside, this.get(key) ?? '');
        this.remove(key);
        place = aside;
      }
    } catch {
      // With no room to move it, it stays where it is.
    }
    this.problems.note(flaw, `this browser’s storage (${PREFIX}${place})`);
  }
}
