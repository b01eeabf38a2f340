// The files in `games` are the history. The journal and the summary only spare reading them, and
// whenever either is in doubt it is made again from those files.
import { linkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameRecord } from '@minesweeper/core';
import { entryOf, type Entry } from '../scores/entry.ts';
import { extended, RECENT_GAMES, summarize, type Summary } from '../scores/summary.ts';
import { seal, unseal } from '../store/seal.ts';
import { idOfFile, type DataFolder } from './data-folder.ts';
import * as disk from './disk.ts';
import { Journal, type Bookmark } from './journal.ts';

/** The summary of the journal up to a place. */
interface Checkpoint {
  readonly summary: Summary;
  readonly end: Bookmark;
}

/** A release that changes what is in this folder changes its name, and so spoils no other's. */
const INDEX = 'index-1';

export class FileHistory {
  readonly #folder: DataFolder;
  readonly #journal: Journal;
  readonly #checkpointFile: string;
  readonly #incoming: string;
  #known: Checkpoint | undefined;

  constructor(folder: DataFolder) {
    this.#folder = folder;
    this.#journal = new Journal(folder.path(INDEX, 'journal.jsonl'));
    this.#checkpointFile = folder.path(INDEX, 'summary.json');
    this.#incoming = folder.path('incoming');
  }

  /** A game's draft stays in `incoming` until the journal has it, for the next run to find. */
  async add(records: readonly GameRecord[]): Promise<number> {
    const fresh = records.filter(({ id }) => !this.#folder.has('games', id));
    if (fresh.length === 0) return 0;
    const entries = fresh.map(entryOf);
    const drafts = await this.#writeDrafts(fresh);
    if (this.#changedOutside()) this.#journal.distrust();
    const added = entries.filter((_, i) => this.#publish(fresh[i], drafts[i]));
    this.#journal.append(added);
    await Promise.all([
      disk.flush(this.#folder.path('games'), 'r'),
      disk.flush(this.#journal.file),
    ]);
    drafts.forEach(disk.remove);
    return added.length;
  }

  async find(id: string): Promise<GameRecord | undefined> {
    if (!this.#folder.has('games', id)) return undefined;
    const record = await this.#folder.read('games', id);
    const setAside = !record && !this.#folder.has('games', id);
    if (setAside) disk.ifPossible(() => this.#journal.distrust());
    return record;
  }

  async *records(): AsyncIterable<GameRecord> {
    for (const id of this.#folder.ids('games')) {
      // Reading is synchronous, and a long history must not hold up input.
      await nextTurn();
      const record = await this.find(id);
      if (record) yield record;
    }
  }

  async entries(): Promise<Entry[]> {
    return (await this.#reconcile()).entries;
  }

  async summary(): Promise<Summary> {
    const isFirst = !this.#known;
    const stranded = await this.#recoverIncoming();
    const known = this.#known ?? this.#readCheckpoint();
    const current = known && !stranded && !this.#changedOutside() && this.#catchUp(known);
    const { summary } = (this.#known = current || (await this.#rebuild()));
    return isFirst && (await this.#rereadEdited(summary.recent)) ? this.summary() : summary;
  }

  async #writeDrafts(records: readonly GameRecord[]): Promise<string[]> {
    const drafts: string[] = [];
    try {
      for (const record of records) {
        const stem = join(this.#incoming, basename(this.#folder.fileOf('games', record.id)));
        drafts.push(disk.writeDraft(stem, textOf(record)));
      }
      await Promise.all(drafts.map((draft) => disk.flush(draft)));
      return drafts;
    } catch (error) {
      disk.ifPossible(() => drafts.forEach(disk.remove));
      throw error;
    }
  }

  /** A link fails if its name is taken, so of two processes with the same game only one adds it. */
  #publish(record: GameRecord, draft: string): boolean {
    const file = this.#folder.fileOf('games', record.id);
    try {
      disk.creating(file, () => linkSync(draft, file));
    } catch {
      if (this.#folder.has('games', record.id)) return false;
      // FAT and some network disks have no links.
      disk.replaceFile(file, textOf(record));
    }
    return true;
  }

  /** Journals the games whose process was killed first. True if the disk would not let it. */
  async #recoverIncoming(): Promise<boolean> {
    const names = disk.namesIn(this.#incoming);
    for (const name of names) {
      const id = idOfFile(name.replace(/\.\w+\.tmp$/, ''));
      const record = id && (await this.find(id));
      if (!record) continue;
      try {
        this.#journal.append([entryOf(record)]);
        disk.remove(join(this.#incoming, name));
      } catch {
        return true;
      }
    }
    if (names.length > 0) disk.sweepDrafts(this.#incoming);
    return false;
  }

  /** Whether someone has copied or deleted games by hand, or the journal is gone. */
  #changedOutside(): boolean {
    return disk.changedAt(this.#folder.path('games')) > disk.changedAt(this.#journal.file);
  }

  /** A game's file never changes, so one that is younger than the journal needs a look. */
  async #rereadEdited(entries: readonly Entry[]): Promise<boolean> {
    const journalledAt = disk.changedAt(this.#journal.file);
    const edited = entries.filter(
      ({ id }) => disk.changedAt(this.#folder.fileOf('games', id)) > journalledAt,
    );
    for (const { id } of edited) await this.find(id);
    return edited.length > 0;
  }

  #readCheckpoint(): Checkpoint | undefined {
    const text = disk.readText(this.#checkpointFile);
    const checkpoint = unseal<Checkpoint>(text);
    if (text !== undefined && !checkpoint) this.#folder.reject(this.#checkpointFile, 'damaged');
    return checkpoint;
  }

  #catchUp(known: Checkpoint): Checkpoint | undefined {
    const { entries, trusted, end } = this.#journal.read(known.end);
    const summary = trusted && extended(known.summary, entries);
    if (!summary) return undefined;
    // Writing it after every game would cost more than reading a few lines does.
    if (entries.length > RECENT_GAMES) this.#keep({ summary, end });
    return { summary, end };
  }

  async #rebuild(): Promise<Checkpoint> {
    const { entries, end } = await this.#reconcile();
    const checkpoint = { summary: summarize(entries), end };
    if (end.offset > 0) this.#keep(checkpoint);
    return checkpoint;
  }

  /** An entry for each file in `games`: from the journal, or else from the file, and then journalled. */
  async #reconcile(): Promise<{ entries: Entry[]; end: Bookmark }> {
    if (this.#changedOutside()) disk.ifPossible(() => this.#journal.distrust());
    // The journal is read first, so any game that the listing misses has its line after `end`.
    const { entries, end } = this.#journal.read();
    const journalled = new Map(entries.map((entry) => [entry.id, entry]));
    const ids = this.#folder.ids('games');
    const missing: Entry[] = [];
    for (const id of ids.filter((id) => !journalled.has(id))) {
      await nextTurn();
      const record = await this.find(id);
      if (record) missing.push(entryOf(record));
    }
    if (missing.length > 0) disk.ifPossible(() => this.#journal.append(missing));
    return { entries: [...ids.flatMap((id) => journalled.get(id) ?? []), ...missing], end };
  }

  #keep(checkpoint: Checkpoint): void {
    disk.ifPossible(() => disk.replaceFile(this.#checkpointFile, seal(checkpoint)));
    disk.sweepDrafts(dirname(this.#checkpointFile));
  }
}

function textOf(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
