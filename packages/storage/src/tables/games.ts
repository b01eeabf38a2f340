// Finished games. A record, its entry and the summaries always change in one transaction.
import type { GameRecord } from '@minesweeper/core';
import { NewerRecordError, parseRecord, writeRecord } from '@minesweeper/formats/record';
import { entryOf, type Entry } from '@minesweeper/scores';
import type { Flaw } from '../problems.ts';
import { dropCaches } from './documents.ts';
import { datesAgree, fingerprintsOf, type Fingerprints } from './fingerprint.ts';
import { dropSummaries, extendSummaries } from './summaries.ts';
import { parseRow, type Tables } from './tables.ts';

/** A game that is ready to be written. It is made before the transaction, which then stays short. */
export interface PreparedGame {
  readonly record: GameRecord;
  readonly text: string;
  readonly entry: Entry;
  readonly fingerprints: Fingerprints;
}

/** How much to write in one transaction: enough to share the wait for the disk, in little memory. */
export const BATCH_LIMITS = { games: 1000, bytes: 4 * 1024 * 1024 } as const;

/** Only made-up games share a fingerprint more often than this. */
const MAX_LOOKALIKES = 20;

type Latest = Pick<Entry, 'id' | 'at'>;

export function prepareGame(record: GameRecord): PreparedGame {
  return {
    record,
    text: writeRecord(record),
    entry: entryOf(record),
    fingerprints: fingerprintsOf(record),
  };
}

/** Checks a stored game, which must be the one that it is filed as. */
export function readGame(text: string, id: string): GameRecord | Flaw {
  try {
    const record = parseRecord(parseRow(text));
    return record.id === id ? record : 'damaged';
  } catch (error) {
    return error instanceof NewerRecordError ? 'newer' : 'damaged';
  }
}

/** Returns the entries of the games that were new. */
export async function addGames(tables: Tables, games: readonly PreparedGame[]): Promise<Entry[]> {
  const added: Entry[] = [];
  const written: Entry[] = [];
  for (const game of games) {
    const { entry } = game;
    const stored = await tables.entries.get(entry.id);
    if (stored) {
      if ((await mergeGame(tables, stored, game)) === 'restored') added.push(entry);
      continue;
    }
    const copy = await storedCopyOf(tables, game);
    if (copy && entry.origin === 'imported') continue;
    // Our own record says more than a replay that was made from it, so it takes the replay's place.
    if (copy) await removeGames(tables, [copy]);
    else added.push(entry);
    await writeGame(tables, game);
    written.push(entry);
  }
  // Any of these that a later game of the batch has changed took its summaries with it.
  await extendSummaries(tables, written);
  await advanceLatest(tables, written);
  return added;
}

/** Whether the history holds this game, under its own id or as a copy from another format. */
export async function isStored(tables: Tables, game: PreparedGame): Promise<boolean> {
  const { entry, text } = game;
  const stored = await tables.games.get(entry.id);
  if (stored === undefined) return (await storedCopyOf(tables, game)) !== undefined;
  return stored === text || readGame(stored, entry.id) !== 'damaged';
}

export async function removeGames(tables: Tables, entries: readonly Entry[]): Promise<void> {
  for (const { id } of entries) {
    await tables.games.delete(id);
    await tables.entries.delete(id);
  }
  await forgetDerived(
    tables,
    entries.map(({ player }) => player),
  );
}

/** Gives games to a player. A record that cannot be read stays as it is, and its entry moves. */
export async function giveGames(
  tables: Tables,
  entries: readonly Entry[],
  player: string,
): Promise<void> {
  for (const entry of entries) {
    const record = readGame((await tables.games.get(entry.id)) ?? '', entry.id);
    const isSound = typeof record === 'object';
    if (isSound)
      await tables.games.put(entry.id, writeRecord({ ...record, player: player || undefined }));
    await tables.entries.put({ ...entry, player }, isSound ? fingerprintsOf(record).own : '');
  }
  await forgetDerived(tables, [player, ...entries.map((entry) => entry.player)]);
}

/** Moves a damaged record out of the history. Nothing is deleted. */
export async function setGameAside(tables: Tables, id: string): Promise<void> {
  const text = await tables.games.get(id);
  if (text === undefined || readGame(text, id) !== 'damaged') return;
  await keepDamaged(tables, `games/${id}`, text);
  const entry = await tables.entries.get(id);
  await (entry ? removeGames(tables, [entry]) : tables.games.delete(id));
}

export function keepDamaged(tables: Tables, place: string, text: string): Promise<void> {
  return tables.damaged.put(`${place}@${Date.now()}`, text);
}

export function markLatest(tables: Tables, { id, at }: Latest): Promise<void> {
  return tables.state.put('latest', JSON.stringify({ id, at }));
}

export async function latestId(tables: Tables): Promise<string | undefined> {
  const marked = parseRow<Latest>(await tables.state.get('latest'));
  if (marked && (await tables.entries.get(marked.id))) return marked.id;
  for (const before of [Date.now() + 1, undefined]) {
    const { entries } = await tables.entries.select({ before, descending: true, limit: 1 });
    if (entries.length > 0) return entries[0].id;
  }
  return undefined;
}

/** A date in the future must not hold the place of the latest game against those that follow. */
async function advanceLatest(tables: Tables, entries: readonly Entry[]): Promise<void> {
  const now = Date.now();
  const marked = parseRow<Latest>(await tables.state.get('latest'));
  let latest = marked && marked.at <= now ? marked : undefined;
  for (const entry of entries) if (entry.at <= now && entry.at >= (latest?.at ?? 0)) latest = entry;
  if (latest && latest !== marked) await markLatest(tables, latest);
}

async function storedCopyOf(
  tables: Tables,
  { entry, fingerprints }: PreparedGame,
): Promise<Entry | undefined> {
  for (const fingerprint of fingerprints.copies) {
    const alike = await tables.entries.byFingerprint(fingerprint, MAX_LOOKALIKES);
    const copy = alike.find((other) => datesAgree(entry, other));
    if (copy) return copy;
  }
  return undefined;
}

/** What is stored wins, key by key, unless it is damaged. */
async function mergeGame(
  tables: Tables,
  stored: Entry,
  game: PreparedGame,
): Promise<'restored' | 'known'> {
  const text = (await tables.games.get(stored.id)) ?? '';
  const record = text === game.text ? undefined : readGame(text, stored.id);
  if (record === undefined || record === 'newer') return 'known';
  if (record === 'damaged') {
    await keepDamaged(tables, `games/${stored.id}`, text);
    await replaceGame(tables, stored, game);
    return 'restored';
  }
  const merged = { ...game.record, ...record };
  const gainsKeys = Object.keys(merged).length > Object.keys(record).length;
  if (gainsKeys) await replaceGame(tables, stored, prepareGame(merged));
  return 'known';
}

async function replaceGame(tables: Tables, stored: Entry, game: PreparedGame): Promise<void> {
  await writeGame(tables, game);
  await forgetDerived(tables, [stored.player, game.entry.player]);
}

async function writeGame(
  tables: Tables,
  { text, entry, fingerprints }: PreparedGame,
): Promise<void> {
  await tables.games.put(entry.id, text);
  await tables.entries.put(entry, fingerprints.own);
}

async function forgetDerived(tables: Tables, players: readonly string[]): Promise<void> {
  await dropSummaries(tables, players);
  await dropCaches(tables);
}
