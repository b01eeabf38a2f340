import { messageOf, printable } from '@minesweeper/core';
import { isCancellation } from './work.ts';

export type Tone = 'info' | 'hint' | 'won' | 'lost' | 'record' | 'warning';

/** A sentence to show near the board. It holds no control codes, but may hold a user's text. */
export interface Notice {
  readonly text: string;
  readonly tone: Tone;
}

export interface Spoken {
  readonly text: string;
  /** The move changed nothing, and the text says why. */
  readonly refused: boolean;
}

/** What the game has to say now. */
export class Notices {
  readonly #onChange: () => void;
  #shown: readonly Notice[] = [];
  #spoken: Spoken = { text: '', refused: false };

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** They stand until the next move or control. */
  get shown(): readonly Notice[] {
    return this.#shown;
  }

  /** The last move's effect, for those who cannot see the board. A new object each time. */
  get spoken(): Spoken {
    return this.#spoken;
  }

  add(text: string, tone: Tone = 'info'): void {
    this.#shown = [...this.#shown, { text: printable(text), tone }];
    this.#onChange();
  }

  /** Replaces the passing remarks; a result stays as long as its board does. */
  say(text: string, tone: Tone = 'info'): void {
    this.#shown = this.#shown.filter((notice) => ['won', 'lost', 'record'].includes(notice.tone));
    this.add(text, tone);
  }

  fail(error: unknown): void {
    if (isCancellation(error)) this.say('Cancelled.');
    else this.say(messageOf(error), 'warning');
  }

  speak(text: string, refused: boolean = false): void {
    this.#spoken = { text, refused };
    this.#onChange();
  }

  clear(): void {
    if (this.#shown.length === 0) return;
    this.#shown = [];
    this.#onChange();
  }
}
