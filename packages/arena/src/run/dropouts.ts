import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import { isHandIn, type Entrant } from '../match.ts';

// A bot that faults in every other game is wrongly dropped once in a thousand contests.
const FAULTS_TO_DROP = 10;
// A hang costs the whole time limit, so fewer are borne.
const HANGS_TO_DROP = 3;

interface Conduct {
  finished: number;
  faults: number;
  hangs: number;
  firstReason?: Message;
  dropped?: Message;
}

/** Decides when a contest gives up on a hand-in. No other bot is ever dropped. */
export class Dropouts {
  readonly #entrants: readonly Entrant[];
  readonly #conduct: readonly Conduct[];

  constructor(entrants: readonly Entrant[]) {
    this.#entrants = entrants;
    this.#conduct = entrants.map(() => ({ finished: 0, faults: 0, hangs: 0 }));
  }

  get isEveryone(): boolean {
    return this.#conduct.every(({ dropped }) => dropped);
  }

  reasonFor(seat: number): Message | undefined {
    return this.#conduct[seat].dropped;
  }

  /** Says whether the bot is one that can be dropped. */
  drop(seat: number, reason: Message): boolean {
    if (!isHandIn(this.#entrants[seat])) return false;
    this.#conduct[seat].dropped ??= reason;
    return true;
  }

  noteFinished(seat: number, games: number): void {
    this.#conduct[seat].finished += games;
  }

  noteFault(seat: number, reason: Message, isLate: boolean): void {
    const conduct = this.#conduct[seat];
    conduct.firstReason ??= reason;
    conduct.faults++;
    if (isLate) conduct.hangs++;
    const { finished, faults, hangs, firstReason } = conduct;
    if (hangs >= HANGS_TO_DROP && 2 * hangs > finished + faults) {
      this.drop(seat, text.oftenLate({ reason }));
    } else if (faults >= FAULTS_TO_DROP && finished === 0) {
      this.drop(seat, text.alwaysFaults({ reason: firstReason }));
    }
  }
}
