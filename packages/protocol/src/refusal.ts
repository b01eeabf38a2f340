import { MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online-errors';
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from './limits.ts';

/** Every way in which a server says no: its HTTP status, and what to tell a person. */
const REFUSALS = {
  malformed: [400, text.malformed],
  'too-fast': [429, text.tooFast],
  unavailable: [503, text.unavailable],
  'client-too-old': [400, text.clientTooOld],
  'server-too-old': [400, text.serverTooOld],
  'foreign-origin': [403, text.foreignOrigin],
  'bad-name': [400, () => text.badName({ most: MAX_NAME_LENGTH })],
  'name-taken': [409, text.nameTaken],
  'key-needed': [403, text.keyNeeded],
  'unknown-player': [401, text.unknownPlayer],
  'bad-code': [404, text.badCode],
  'no-race': [404, text.noRace],
  'no-game': [404, text.noGame],
  'no-route': [404, text.noRoute],
  'no-board': [422, text.noBoard],
  'not-yet': [403, text.notYet],
  'not-host': [403, text.notHost],
  'not-seated': [403, text.notSeated],
  'too-few': [409, text.tooFew],
  'race-full': [409, text.raceFull],
  'race-started': [409, text.raceStarted],
  'race-not-over': [409, text.raceNotOver],
  'daily-played': [409, text.dailyPlayed],
  'out-of-step': [409, text.outOfStep],
} as const satisfies Record<string, readonly [number, () => Message]>;

export type RefusalCode = keyof typeof REFUSALS;

/** `message` is English for other people's clients. Ours word the code in the reader's language. */
export const refusalSchema = v.object({
  error: v.object({
    code: v.picklist(Object.keys(REFUSALS) as RefusalCode[]),
    message: v.string(),
  }),
});

export type RefusalBody = v.InferOutput<typeof refusalSchema>;

/** A request that the server turned down. The server throws it, and the client throws it again. */
export class Refused extends MinesweeperError {
  override readonly name: string = 'Refused';
  readonly refusal: RefusalCode;

  constructor(refusal: RefusalCode) {
    super('server', REFUSALS[refusal][1]());
    this.refusal = refusal;
  }

  get status(): number {
    return REFUSALS[this.refusal][0];
  }

  toJSON(): RefusalBody {
    return { error: { code: this.refusal, message: this.message } };
  }
}

export function isRefused(error: unknown, ...codes: readonly RefusalCode[]): boolean {
  return error instanceof Refused && codes.includes(error.refusal);
}
