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
  | 'storage';

/** A failure that a person can act on: the message is a sentence fit to show as it is. */
export class MinesweeperError extends Error {
  override readonly name: string = 'MinesweeperError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
