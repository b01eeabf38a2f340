import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import { excerpt, placeOf, withPlace, type Place } from '../loading/error-place.ts';

/** What the end of a program's stderr says about its death. */
export interface LastError {
  readonly reason: Message;
  /** Whether its code could not even be read or imported. */
  readonly isAtLoad: boolean;
}

const PYTHON_FRAME = /^\s*File "([^<].*)", line (\d+)/gm;
const PYTHON_LIBRARY = /[\\/](lib[\\/]python[\d.]*|Python\d*[\\/]Lib|site-packages)[\\/]/;
/** Node reports a full heap as a fatal error, and follows that with a native stack. */
const ERROR_LINE = /^([\w.]*(Error|Exception)|FATAL ERROR)\b/;
const LOAD_ERROR = /^(Syntax|Indentation|Tab|Import|ModuleNotFound)Error\b/;

/** How a process has ended, from the values of its `exit` event. */
export function endingOf(status: number | null, signal: string | null): Message {
  return signal ? text.endedBy({ signal }) : text.exited({ status: String(status) });
}

export function lastErrorIn(stderr: string): LastError | undefined {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim() !== '');
  const line = lines.findLast((one) => ERROR_LINE.test(one)) ?? lines.at(-1);
  if (line === undefined) return undefined;
  const place =
    pythonPlaceIn(stderr) ??
    placeOf({ stack: lines.filter((one) => /^\s+at /.test(one)).join('\n') });
  return { reason: withPlace(excerpt(line), place), isAtLoad: LOAD_ERROR.test(line) };
}

/** Python lists the innermost frame last. */
function pythonPlaceIn(traceback: string): Place | undefined {
  return [...traceback.matchAll(PYTHON_FRAME)]
    .map(([, file, line]) => ({ file, line: Number(line) }))
    .findLast(({ file }) => !PYTHON_LIBRARY.test(file));
}
