import { MAX_FILE_BYTES, MinesweeperError, type Position } from '@minesweeper/core';
import {
  decodeText,
  eachInFile,
  positionOf,
  readFile,
  type FileOptions,
} from '@minesweeper/formats';
import { tooLarge } from '@minesweeper/messages/reading';
import * as text from '@minesweeper/messages/tools';
import { LATEST_GAME, readFileOrGame } from '../replays/stored-game.ts';
import { chunksOf } from '../shell/files.ts';
import { linesIn } from '../shell/lines.ts';
import { askingByFlags, tellNotation } from '../shell/reading.ts';
import { idOf, isObject, parseExactly, positionInJson } from './json-positions.ts';

/** A position to answer. Reading it may throw, which concerns this question alone. */
export interface Question {
  readonly id: unknown;
  /** Its line, from 1, if it came from JSON Lines. */
  readonly line?: number;
  readonly position: () => Position;
}

const NEWLINE = 10;
const POSITION_LINE = /^[^\S\r\n\u2028\u2029]*\{.*"rows"/m;
/** A file with this many lines in a row that ask nothing is of some other kind. */
const MAX_BAD_LINES = 1000;

/**
 * The positions in a file. JSON Lines are answered as they arrive, so that a program can hold a
 * conversation through a pipe, and a file of them may have any length.
 */
export async function* questionsIn(
  file: string,
  { mines, as }: FileOptions,
): AsyncGenerator<Question> {
  const options = { fileName: file, mines, as };
  if (file === LATEST_GAME) return yield* ofWholeFile(await readFileOrGame(file), options);
  const chunks = chunksOf(file);
  const head = await readUntil(chunks, (chunk) => chunk.includes(NEWLINE));
  const firstLine = head.toString('utf8', 0, Math.max(0, head.indexOf(NEWLINE)));
  if (POSITION_LINE.test(firstLine) && isObject(parseExactly(firstLine))) {
    return yield* ofValues(valuesIn(linesIn(rejoined(head, chunks))), mines);
  }
  yield* ofWholeFile(await readUntil(rejoined(head, chunks), () => false), options);
}

/** Leaves the chunks open, for the caller to read on. */
async function readUntil(
  chunks: AsyncIterator<Buffer>,
  isEnough: (chunk: Buffer) => boolean,
): Promise<Buffer> {
  const read: Buffer[] = [];
  let size = 0;
  for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
    read.push(next.value);
    if ((size += next.value.length) > MAX_FILE_BYTES) {
      await chunks.return?.();
      throw new MinesweeperError('bad-file', tooLarge({ megabytes: MAX_FILE_BYTES / 2 ** 20 }));
    }
    if (isEnough(next.value)) break;
  }
  return Buffer.concat(read);
}

async function* rejoined(head: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield head;
  yield* rest;
}

async function* ofWholeFile(bytes: Uint8Array, options: FileOptions): AsyncGenerator<Question> {
  const source = decodeText(bytes);
  const holdsNoGame = !source.includes('"moves"');
  const isLaidOut =
    holdsNoGame &&
    /^\s*[[{]/.test(source) &&
    !/^\s*\{.*\}\s*[\r\n]\s*\{/.test(source.slice(0, 4096));
  const whole = isLaidOut ? parseExactly(source) : undefined;
  const values: unknown[] = Array.isArray(whole) ? whole : [whole];
  if (values.some(isObject)) return yield* ofValues(values.entries(), options.mines);
  if (POSITION_LINE.test(source) || (holdsNoGame && /^\s*\{\s*["}]/.test(source))) {
    return yield* ofValues(valuesIn(source.split(/\r\n?|\n/)), options.mines);
  }
  const jobs = eachInFile(bytes, (part) => {
    const reading = askingByFlags(() => readFile(part, { ...options, wanted: 'position' }));
    tellNotation(reading.notation);
    return positionOf(reading);
  });
  for (const position of jobs) yield { id: null, position };
}

type Numbered = [index: number, value: unknown];

async function* valuesIn(
  lines: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<Numbered> {
  let index = 0;
  for await (const line of lines) {
    if (line.trim() !== '') yield [index, parseExactly(line)];
    index++;
  }
}

async function* ofValues(
  values: Iterable<Numbered> | AsyncIterable<Numbered>,
  mines?: number,
): AsyncGenerator<Question> {
  let badLines = 0;
  for await (const [index, value] of values) {
    badLines = isObject(value) && (value.rows ?? value.code) !== undefined ? 0 : badLines + 1;
    if (badLines > MAX_BAD_LINES) {
      throw new MinesweeperError('bad-file', text.tooManyBadLines({ count: MAX_BAD_LINES }));
    }
    yield { id: idOf(value), line: index + 1, position: () => positionInJson(value, mines) };
  }
}
