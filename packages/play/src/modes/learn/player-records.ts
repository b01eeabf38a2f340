import { LESSONS, type LessonId } from '@minesweeper/coach/lessons';
import {
  AttemptSchema,
  CardSchema,
  LessonProgressSchema,
  newCard,
  RushSchema,
  type Attempt,
  type Card,
  type Rush,
} from '@minesweeper/scores/training';
import type { Store } from '@minesweeper/storage';
import * as v from 'valibot';

/** The kinds of document that learning keeps. Exports carry these names, so they never change. */
const KINDS = {
  attempt: AttemptSchema,
  card: CardSchema,
  lesson: LessonProgressSchema,
  rush: RushSchema,
  'daily-puzzle': v.object({ solved: v.boolean() }),
  'hinted-puzzle': v.literal(true),
  'cache:searched-for-mistakes': v.literal(true),
};

type Kind = keyof typeof KINDS;
type Value<K extends Kind> = v.InferOutput<(typeof KINDS)[K]>;

/** One player's progress, ratings and cards in the Store. A value that makes no sense is passed over. */
export class PlayerRecords {
  readonly now: number;
  readonly #store: Store;
  readonly #player: string;

  constructor(store: Store, player: string, now: number) {
    this.#store = store;
    this.#player = player;
    this.now = now;
  }

  async attempts(): Promise<Attempt[]> {
    return [...(await this.#all('attempt')).values()];
  }

  async hasAttempted(code: string): Promise<boolean> {
    return (await this.#get('attempt', code)) !== undefined;
  }

  addAttempt(code: string, attempt: Attempt): Promise<void> {
    return this.#put('attempt', [[code, attempt]]);
  }

  async wasHinted(code: string): Promise<boolean> {
    return (await this.#get('hinted-puzzle', code)) !== undefined;
  }

  markHinted(code: string): Promise<void> {
    return this.#put('hinted-puzzle', [[code, true]]);
  }

  async cards(): Promise<Card[]> {
    return [...(await this.#all('card')).values()];
  }

  /** Returns the cards of these codes. One that is there already keeps its schedule. */
  async addCards(codes: readonly string[], source: Card['source']): Promise<Card[]> {
    const stored = await Promise.all(codes.map((code) => this.#get('card', code)));
    const cards = codes.map((code, i) => stored[i] ?? newCard(code, source, this.now));
    const added = cards.filter((_, i) => !stored[i]);
    // A new card is dated to the beginning of time, so that in a merge one that was practised wins.
    await this.#put(
      'card',
      added.map((card) => [card.code, card]),
      0,
    );
    return cards;
  }

  putCard(card: Card): Promise<void> {
    return this.#put('card', [[card.code, card]]);
  }

  /** How many exercises of each lesson are solved. */
  async lessons(): Promise<Record<LessonId, number>> {
    const stored = await this.#all('lesson');
    const counts = LESSONS.map((id) => [id, stored.get(id)?.solved ?? 0]);
    return Object.fromEntries(counts) as Record<LessonId, number>;
  }

  /** Taking a lesson again never lowers its progress. */
  async advanceLesson(id: LessonId, solved: number): Promise<void> {
    const before = (await this.#get('lesson', id))?.solved ?? 0;
    if (solved > before) await this.#put('lesson', [[id, { solved }]]);
  }

  async rushes(): Promise<Rush[]> {
    return [...(await this.#all('rush')).values()];
  }

  addRush(score: number): Promise<void> {
    return this.#put('rush', [[`${this.now}:${score}`, { at: this.now, score }]]);
  }

  /** Undefined if that day's puzzle has not been tried. */
  async solvedDaily(date: string): Promise<boolean | undefined> {
    return (await this.#get('daily-puzzle', date))?.solved;
  }

  async addDaily(date: string, solved: boolean): Promise<void> {
    if ((await this.solvedDaily(date)) === undefined)
      await this.#put('daily-puzzle', [[date, { solved }]]);
  }

  /** The player's games and the imported replays that have not been searched for mistakes, newest first. */
  async unsearchedGames(): Promise<string[]> {
    const searched = await this.#all('cache:searched-for-mistakes');
    const ids: string[] = [];
    for await (const entries of this.#store.entriesByDate()) {
      for (const { id, player, origin } of entries) {
        if ((player === this.#player || origin === 'imported') && !searched.has(id)) ids.push(id);
      }
    }
    return ids.reverse();
  }

  markSearched(gameId: string): Promise<void> {
    return this.#put('cache:searched-for-mistakes', [[gameId, true]]);
  }

  async #all<K extends Kind>(kind: K): Promise<Map<string, Value<K>>> {
    const values = new Map<string, Value<K>>();
    for (const { key, value } of await this.#store.documents(this.#player, kind)) {
      if (v.is(KINDS[kind], value)) values.set(key, value as Value<K>);
    }
    return values;
  }

  async #get<K extends Kind>(kind: K, key: string): Promise<Value<K> | undefined> {
    const value = (await this.#store.document(this.#player, kind, key))?.value;
    return v.is(KINDS[kind], value) ? (value as Value<K>) : undefined;
  }

  async #put<K extends Kind>(
    kind: K,
    values: readonly [string, Value<K>][],
    updatedAt = this.now,
  ): Promise<void> {
    if (values.length === 0) return;
    const player = this.#player;
    await this.#store.putDocuments(
      values.map(([key, value]) => ({ player, kind, key, updatedAt, value })),
    );
  }
}
