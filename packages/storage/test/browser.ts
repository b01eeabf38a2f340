import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

class FakeStorage {
  readonly items = new Map<string, string>();

  get length() {
    return this.items.size;
  }
  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }
  getItem(key: string) {
    return this.items.get(key) ?? null;
  }
  setItem(key: string, text: string) {
    this.items.set(key, text);
  }
  removeItem(key: string) {
    this.items.delete(key);
  }
}

/** A browser profile that has never seen the game. Every Store opened after this is a tab of it. */
export function freshBrowser(): FakeStorage {
  const storage = new FakeStorage();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', storage);
  return storage;
}
