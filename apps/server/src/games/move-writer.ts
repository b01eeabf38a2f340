import type { Database, MoveRow } from '../database/tables.ts';

/** A busy server commits this often, and a quiet one at once. */
const COMMIT_GAP_MS = 10;
const MAX_ROWS = 1000;

interface Waiting {
  readonly move: MoveRow;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Writes the moves of all of this process's games together, since a commit costs more than a row. */
export class MoveWriter {
  readonly #db: Database;
  readonly #waiting: Waiting[] = [];
  #busy = false;
  #lastCommit = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Resolves once the move is committed, or with false if its game already has a move `seq`. */
  append(move: MoveRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ move, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    this.#busy = true;
    const waitMs = this.#lastCommit + COMMIT_GAP_MS - performance.now();
    setTimeout(() => void this.#commit(), Math.max(0, waitMs));
  }

  async #commit(): Promise<void> {
    this.#lastCommit = performance.now();
    const batch = this.#waiting.splice(0, MAX_ROWS);
    try {
      const rows = await this.#db
        .insertInto('moves')
        .values(batch.map(({ move }) => move))
        .onConflict((conflict) => conflict.doNothing())
        .returning(['game_id', 'seq'])
        .execute();
      const stored = new Set(rows.map(keyOf));
      // Two windows may send the same `seq` in one batch. The first is the one that was written.
      for (const { move, resolve } of batch) resolve(stored.delete(keyOf(move)));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#busy = false;
    this.#schedule();
  }
}

function keyOf({ game_id, seq }: Pick<MoveRow, 'game_id' | 'seq'>): string {
  return `${game_id}:${seq}`;
}
