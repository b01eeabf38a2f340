// Our part of localStorage. It is synchronous, so a write is done before the tab can close.
// A worker has none, and a browser may deny it: then it reads as empty.
import * as text from '@minesweeper/messages/storage';
import type { Problems } from '../problems.ts';

const PREFIX = 'minesweeper:';

export function getItem(key: string): string | undefined {
  return attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

export function setItem(key: string, value: string): void {
  localStorage.setItem(PREFIX + key, value);
}

export function removeItem(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keysStartingWith(start: string): string[] {
  const all = attempt(() =>
    Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i)),
  );
  return (all ?? []).flatMap((key) =>
    key?.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : [],
  );
}

/** Reports a damaged item, and moves it out of the way if there is room. Nothing is deleted. */
export function setItemAside(key: string, problems: Problems): void {
  const aside = `damaged:${Date.now()}:${key}`;
  attempt(() => {
    setItem(aside, getItem(key) ?? '');
    removeItem(key);
  });
  problems.tell(text.damagedItem({ place: PREFIX + (getItem(key) === undefined ? aside : key) }));
}

export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
