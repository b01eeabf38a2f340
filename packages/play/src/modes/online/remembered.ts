// What a client keeps about servers. It lives among the settings, since those are never exported:
// a history file that is passed to a friend must not carry a token. Each fact has a key of its
// own, so that two windows cannot write over each other's.
import type { Store } from '@minesweeper/storage';
import * as v from 'valibot';

const FACTS = {
  /** By server and name, newest first. Older ones are for other servers that had the address. */
  tokens: v.array(v.string()),
  /** By server. */
  joinKey: v.string(),
  lastName: v.string(),
  /** By server and name. */
  lastRace: v.string(),
  /** By server, name and game: a game that is not in the history yet. */
  owedGame: v.literal(true),
  lastServer: v.string(),
};

type Fact = keyof typeof FACTS;
type ValueOf<F extends Fact> = v.InferOutput<(typeof FACTS)[F]>;

function keyOf(fact: Fact, about: readonly string[]): string {
  return [`online.${fact}`, ...about].join('\t');
}

/** A Store that fails must not keep anybody from a race, and the Session warns of it already. */
function readAll(store: Store): Promise<Readonly<Record<string, unknown>>> {
  return store.settings().catch(() => ({}));
}

export async function recall<F extends Fact>(
  store: Store,
  fact: F,
  ...about: string[]
): Promise<ValueOf<F> | undefined> {
  const { success, output } = v.safeParse(FACTS[fact], (await readAll(store))[keyOf(fact, about)]);
  return success ? output : undefined;
}

/** Undefined forgets the fact. */
export function remember<F extends Fact>(
  store: Store,
  fact: F,
  about: readonly string[],
  value: ValueOf<F> | undefined,
): Promise<void> {
  return store.saveSettings({ [keyOf(fact, about)]: value }).catch(() => {});
}

export async function owedGames(store: Store, server: string, name: string): Promise<string[]> {
  const prefix = keyOf('owedGame', [server, name, '']);
  const keys = Object.keys(await readAll(store)).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

/** The server tells names apart by more than case, so `ada` must find the token of `Ada`. */
export function accountKey(server: string, name: string): string[] {
  return [server, name.normalize('NFKC').toLowerCase().replace(/\s/g, '')];
}

/** The name to suggest: the local one if it plays on this server, or else the one used there last. */
export async function usualName(store: Store, server: string, localName: string): Promise<string> {
  if (await recall(store, 'tokens', ...accountKey(server, localName))) return localName;
  return (await recall(store, 'lastName', server)) ?? localName;
}

/** The address of the server that this device last played on. */
export function lastServer(store: Store): Promise<string | undefined> {
  return recall(store, 'lastServer');
}
