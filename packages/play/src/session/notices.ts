import { reasonOf } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { isCancellation } from '../coach/coach.ts';
import type { Tone } from './actions.ts';
import type { Announcement, Notice } from './state.ts';

const LASTING: readonly Tone[] = ['won', 'lost', 'record'];

/** What the game has to say now. */
export class Notices {
  readonly #onChange: () => void;
  shown: readonly Notice[] = [];
  announcement: Announcement | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  append(message: Message, tone: Tone = 'info'): void {
    this.#show([...this.shown, { message, tone }]);
  }

  /** Replaces the passing remarks. A result stays for as long as its board does. */
  replace(message: Message, tone: Tone = 'info'): void {
    this.#show([...this.shown.filter(({ tone }) => LASTING.includes(tone)), { message, tone }]);
  }

  /** Shows why something failed. A job that was called off has not failed. */
  fail(error: unknown): void {
    if (!isCancellation(error)) this.replace(reasonOf(error), 'warning');
  }

  announce(message: Message, refused: boolean = false): void {
    this.announcement = { message, refused };
    this.#onChange();
  }

  remove(notices: readonly Notice[] = this.shown): void {
    if (notices.length > 0) this.#show(this.shown.filter((notice) => !notices.includes(notice)));
  }

  #show(notices: readonly Notice[]): void {
    this.shown = notices;
    this.#onChange();
  }
}
