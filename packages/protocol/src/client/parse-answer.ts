import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/online-errors';
import * as v from 'valibot';
import { Refused, refusalSchema } from '../refusal.ts';

/** The server did not answer, or what answered was no Minesweeper server. */
export class Unreachable extends MinesweeperError {
  override readonly name: string = 'Unreachable';

  constructor(server: string) {
    super('server', text.unreachable({ server }));
  }
}

export function parseAnswer<S extends v.GenericSchema>(
  server: string,
  schema: S,
  answer: unknown,
): v.InferOutput<S> {
  if (v.is(refusalSchema, answer)) throw new Refused(answer.error.code);
  const { success, output } = v.safeParse(schema, answer);
  if (!success) throw new Unreachable(server);
  return output;
}

/** Whether the same request may well succeed a little later. */
export function isPassing(error: unknown): boolean {
  if (error instanceof Refused) return ['unavailable', 'too-fast'].includes(error.refusal);
  return error instanceof Unreachable;
}
