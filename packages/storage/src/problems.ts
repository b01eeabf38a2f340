import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/storage';

/** Why stored data cannot be used. */
export type Flaw = 'damaged' | 'newer';

/** What a Store has to tell. Each flawed game is told once, and many at once in one sentence. */
export class Problems {
  readonly #told = new Set<string>();
  readonly #untold: Record<Flaw, string[]> = { damaged: [], newer: [] };
  readonly #notices: Message[] = [];

  note(flaw: Flaw, id: string): void {
    if (!this.#told.has(id)) this.#untold[flaw].push(id);
    this.#told.add(id);
  }

  tell(notice: Message): void {
    this.#notices.push(notice);
  }

  take(): Message[] {
    const { damaged, newer } = this.#untold;
    if (damaged.length > 0)
      this.tell(text.damagedGames({ id: damaged[0], others: damaged.length - 1 }));
    if (newer.length > 0) this.tell(text.newerGames({ id: newer[0], others: newer.length - 1 }));
    damaged.length = newer.length = 0;
    return this.#notices.splice(0);
  }
}
