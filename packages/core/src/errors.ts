import { english, verbatim, type Message } from '@minesweeper/messages';

export type ErrorCode =
  | 'bad-size'
  | 'bad-mines'
  | 'bad-cell'
  | 'bad-position'
  | 'bad-command'
  | 'bad-option'
  | 'bad-record'
  | 'bad-file'
  | 'bad-code'
  | 'impossible'
  | 'no-board'
  | 'player-failed'
  | 'player-stalled'
  | 'server'
  | 'storage';

/** A failure that a person can act on: the message is a sentence fit to show as it is. */
export class MinesweeperError extends Error {
  override readonly name: string = 'MinesweeperError';
  readonly code: ErrorCode;
  /** The same as `message`, by id, for a front end to word in its reader's language. */
  readonly reason: Message;

  constructor(code: ErrorCode, reason: Message | string, options?: ErrorOptions) {
    super(english(reason), options);
    this.code = code;
    this.reason = typeof reason === 'string' ? verbatim(reason) : reason;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function reasonOf(error: unknown): Message {
  return error instanceof MinesweeperError ? error.reason : verbatim(messageOf(error));
}
