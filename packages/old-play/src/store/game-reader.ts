import type { Flaw } from './documents.ts';
import type { Save } from './store.ts';

/** Checks a stored game, which must be the one that it is filed as. */
export type GameReader = (text: string, id: string) => Save | Flaw;

/** Loaded on demand, since a run that reads no game back has no use for the validator. */
export async function loadGameReader(): Promise<GameReader> {
  return (await import('./read-game.ts')).readGame;
}
