import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import { verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';

export interface Place {
  readonly file: string;
  readonly line: number;
}

const MAX_REASON_LENGTH = 400;
/** A frame of a stack, or the line that Node puts above the stack of a syntax error. */
const FRAME =
  /^(?:\s+at (?:async )?(?:[^/\\]*? \()?)?((?:file:|\/|\w:[\\/]).*?):(\d+)(?::\d+)?\)?$/;
/** The folder of this very code, which in the built package holds the library too. */
const OWN_FOLDER = dirname(fileURLToPath(import.meta.url)) + sep;

/** Why a bot failed, with the line of its own code that was running. */
export function explain(error: unknown): Message {
  const isWrapped = error instanceof MinesweeperError && error.code === 'player-failed';
  const cause = isWrapped && 'cause' in error ? error.cause : error;
  const reason = cause instanceof MinesweeperError ? cause.reason : excerpt(messageOf(cause));
  return withPlace(reason, placeOf(cause));
}

/** The innermost frame that is neither Node's, nor ours, nor a dependency's. */
export function placeOf(error: unknown): Place | undefined {
  const { stack } = Object(error) as { stack?: unknown };
  for (const row of typeof stack === 'string' ? stack.split('\n') : []) {
    const [, where, line] = FRAME.exec(row) ?? [];
    if (!where) continue;
    const file = where.startsWith('file:///') ? fileURLToPath(where) : where;
    if (!file.startsWith(OWN_FOLDER) && !/[\\/]node_modules[\\/]/.test(file)) {
      return { file, line: Number(line) };
    }
  }
  return undefined;
}

export function withPlace(reason: Message, place: Place | undefined): Message {
  if (!place) return reason;
  const nearby = relative('.', place.file);
  const file = nearby.startsWith('..') || isAbsolute(nearby) ? place.file : nearby;
  return text.at({ reason, file, line: place.line });
}

/** Another program's words, on one line of bounded length. */
export function excerpt(words: string): Message {
  const line = words.slice(0, MAX_REASON_LENGTH).replace(/\s+/g, ' ').trim();
  return verbatim(words.length > MAX_REASON_LENGTH ? `${line}…` : line);
}
