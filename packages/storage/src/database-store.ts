import { hashText, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import {
  playerName,
  summarize,
  type Entry,
  type EntryPage,
  type GameFilter,
  type GameQuery,
  type KnownPlayer,
  type Summary,
} from '@minesweeper/scores';
import { Problems } from './problems.ts';
import type {
  PlayerDocument,
  Save,
  SavePlace,
  Store,
  StoredGame,
  StoredSettings,
} from './store.ts';
import * as documents from './tables/documents.ts';
import * as games from './tables/games.ts';
import { giveSaves, listSaves, setSaveAside, writeSave, type SaveWrite } from './tables/saves.ts';
import { batchesByDate, keepSummary, makeSummary, storedSummary } from './tables/summaries.ts';
import { parseRow, type Database, type Job } from './tables/tables.ts';

/** How many records are read at once. A record may be several megabytes long. */
const RECORD_BATCH = 20;

/** The Store, on any Database. */
export class DatabaseStore implements Store {
  readonly problems: Problems;
  protected readonly database: Database;

  constructor(database: Database, problems: Problems = new Problems()) {
    this.problems = problems;
    this.database = database;
  }

  async saves(): Promise<Save[]> {
    const { saves, flawed } = await this.database.read(listSaves);
    for (const [key, flaw] of flawed) {
      this.problems.note(flaw, key);
      if (flaw === 'damaged') await this.#writeIfPossible((tables) => setSaveAside(tables, key));
    }
    return saves;
  }

  save(save: Save & SavePlace, finished?: GameRecord): Promise<boolean> {
    return this.writeSave(save, finished);
  }

  discard({ key, revision, follows }: SavePlace, finished?: GameRecord): Promise<boolean> {
    return this.writeSave({ key, revision, follows }, finished);
  }

  protected async writeSave(write: SaveWrite, finished?: GameRecord): Promise<boolean> {
    const game = finished && games.prepareGame(finished);
    // A save is written after every move, which must not wait for the disk.
    return this.database.write(
      (tables) => writeSave(tables, write, game),
      game ? 'strict' : 'relaxed',
    );
  }

  async add(records: readonly GameRecord[]): Promise<number> {
    if (records.length === 0) return 0;
    const prepared = records.map(games.prepareGame);
    return (await this.database.write((tables) => games.addGames(tables, prepared))).length;
  }

  async has(record: GameRecord): Promise<boolean> {
    const game = games.prepareGame(record);
    return this.database.read((tables) => games.isStored(tables, game));
  }

  async find(id: string): Promise<GameRecord | undefined> {
    return this.#checked(id, await this.database.read((tables) => tables.games.get(id)));
  }

  remove(id: string): Promise<void> {
    return this.database.write(async (tables) => {
      const entry = await tables.entries.get(id);
      if (entry) await games.removeGames(tables, [entry]);
    });
  }

  async summary(player?: string): Promise<Summary> {
    const scope = player === undefined ? undefined : playerName(player);
    const known = await this.database.read(async (tables) => {
      const stored = await storedSummary(tables, scope);
      if (stored) return stored;
      const first = await tables.entries.byDate({ player: scope }, undefined, 1);
      return first.length === 0 ? summarize([]) : undefined;
    });
    return (
      known ??
      (await this.#writeIfPossible((tables) => keepSummary(tables, scope))) ??
      (await this.database.read((tables) => makeSummary(tables, scope)))
    );
  }

  async latest(): Promise<GameRecord | undefined> {
    const id = await this.database.read(games.latestId);
    return id === undefined ? undefined : this.find(id);
  }

  entries(query: GameQuery): Promise<EntryPage> {
    return this.database.read(({ entries }) => entries.select(withPlayerName(query)));
  }

  entriesByDate(filter: GameFilter = {}): AsyncIterable<readonly Entry[]> {
    return batchesByDate((read) => this.database.read(read), withPlayerName(filter));
  }

  async *games(filter: GameFilter = {}, after: number = 0): AsyncIterable<StoredGame> {
    for (let last = after; ;) {
      const rows = await this.database.read(async (tables) => {
        const found = await tables.entries.byPosition(withPlayerName(filter), last, RECORD_BATCH);
        return Promise.all(
          found.map(async (row) => ({ ...row, text: await tables.games.get(row.entry.id) })),
        );
      });
      if (rows.length === 0) return;
      for (const { position, entry, text } of rows) {
        const record = await this.#checked(entry.id, text);
        if (record) yield { position, entry, record };
        last = position;
      }
    }
  }

  async *records(): AsyncIterable<GameRecord> {
    for (let after = ''; ;) {
      const rows = await this.database.read((tables) =>
        tables.games.list({ after, limit: RECORD_BATCH }),
      );
      if (rows.length === 0) return;
      for (const [id, text] of rows) {
        const record = await this.#checked(id, text);
        if (record) yield record;
        after = id;
      }
    }
  }

  players(): Promise<KnownPlayer[]> {
    return this.database.read(async (tables) => {
      const withDocuments = (await documents.allDocuments(tables)).map(({ player }) => ({
        name: player,
        games: 0,
      }));
      const all = [...withDocuments, ...(await tables.entries.players())];
      const byName = new Map(all.map((player) => [player.name, player]));
      return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    });
  }

  setPlayer(id: string, player: string): Promise<void> {
    return this.database.write(async (tables) => {
      const entry = await tables.entries.get(id);
      const name = playerName(player);
      if (entry && entry.player !== name) await games.giveGames(tables, [entry], name);
    });
  }

  async renamePlayer(oldName: string, newName: string): Promise<void> {
    const [from, to] = [playerName(oldName), playerName(newName)];
    if (from === to) return;
    await this.database.write(async (tables) => {
      for await (const batch of batchesByDate((read) => read(tables), { player: from })) {
        await games.giveGames(tables, batch, to);
      }
      await giveSaves(tables, from, to);
      const taken = await documents.takeDocuments(tables, from);
      await documents.mergeDocuments(
        tables,
        taken.map((document) => ({ ...document, player: to })),
      );
    });
    const { name = '' } = await this.settings();
    if (typeof name === 'string' && playerName(name) === from)
      await this.saveSettings({ name: to });
  }

  deletePlayer(name: string): Promise<void> {
    const player = playerName(name);
    return this.database.write(async (tables) => {
      for await (const batch of batchesByDate((read) => read(tables), { player })) {
        await games.removeGames(tables, batch);
      }
      await documents.takeDocuments(tables, player);
    });
  }

  documents(player: string, kind: string): Promise<PlayerDocument[]> {
    return this.database.read((tables) => documents.documentsOf(tables, player, kind));
  }

  document(player: string, kind: string, key: string): Promise<PlayerDocument | undefined> {
    return this.database.read((tables) => documents.getDocument(tables, { player, kind, key }));
  }

  putDocuments(list: readonly PlayerDocument[]): Promise<void> {
    return this.database.write(async (tables) => {
      for (const document of list) await documents.putDocument(tables, document);
    });
  }

  mergeDocuments(list: readonly PlayerDocument[]): Promise<number> {
    return this.database.write((tables) => documents.mergeDocuments(tables, list));
  }

  allDocuments(): Promise<PlayerDocument[]> {
    return this.database.read(documents.allDocuments);
  }

  unknownLines(): Promise<string[]> {
    return this.database.read(async ({ unknown }) =>
      (await unknown.list()).map(([, line]) => line),
    );
  }

  keepUnknownLines(lines: readonly string[]): Promise<void> {
    return this.database.write(async ({ unknown }) => {
      for (const line of lines) await unknown.put(hashText(line).join(), line);
    });
  }

  async settings(): Promise<StoredSettings> {
    const rows = await this.database.read(({ settings }) => settings.list());
    const values = rows.map(([key, text]): [string, unknown] => [key, parseRow(text)]);
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  saveSettings(changes: StoredSettings): Promise<void> {
    return this.database.write(async ({ settings }) => {
      for (const [key, value] of Object.entries(changes)) {
        await (value === undefined
          ? settings.delete(key)
          : settings.put(key, JSON.stringify(value)));
      }
    });
  }

  takeProblems(): Message[] {
    return this.problems.take();
  }

  /** The record in a row. One that cannot be used is reported, and if damaged is set aside. */
  async #checked(id: string, text: string | undefined): Promise<GameRecord | undefined> {
    const record = text === undefined ? undefined : games.readGame(text, id);
    if (typeof record !== 'string') return record;
    this.problems.note(record, id);
    if (record === 'damaged')
      await this.#writeIfPossible((tables) => games.setGameAside(tables, id));
    return undefined;
  }

  /** For upkeep on the way to an answer, which a full disk must not hold back. */
  #writeIfPossible<T>(job: Job<T>): Promise<T | undefined> {
    return this.database.write(job, 'relaxed').catch(() => undefined);
  }
}

function withPlayerName<T extends GameFilter>(filter: T): T {
  return filter.player === undefined ? filter : { ...filter, player: playerName(filter.player) };
}
