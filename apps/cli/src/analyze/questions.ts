import { checkSpec, MAX_FILE_BYTES, MinesweeperError, type Position } from '@minesweeper/core';
import { decodeText, eachBoard, readPosition } from '@minesweeper/formats';
import { isInteger, parse } from 'lossless-json';
import { LATEST_GAME, readFileOrGame } from '../replays/stored-game.ts';
import { chunksOf } from '../shell/files.ts';

/** A position to answer. Reading it may throw, which concerns this question alone. */
export interface Question {
  readonly id: unknown;
  /** Its line, from 1, if it came from JSON Lines. */
  readonly line?: number;
  readonly position: () => Position;
}

const NEWLINE = 10;
const POSITION_LINE = /^[^\S\r\n\u2028\u2029]*\{.*"rows"/m;

/**
 * The positions in a file. JSON Lines are answered as they arrive, so that a program can hold a
 * conversation through a pipe, and a file of them may have any length.
 */
export async function* questionsIn(file: string, mines?: number): AsyncGenerator<Question> {
  if (file === LATEST_GAME) return yield* ofWholeFile(await readFileOrGame(file), file, mines);
  let waiting: Buffer[] = [];
  let size = 0;
  let linesDone = 0;
  let isStream: boolean | undefined;
  for await (const chunk of chunksOf(file)) {
    waiting.push(chunk);
    size += chunk.length;
    const end = isStream === false ? -1 : chunk.lastIndexOf(NEWLINE);
    if (end >= 0) {
      const lines = Buffer.concat(waiting, size - chunk.length + end)
        .toString()
        .split('\n');
      isStream ??= POSITION_LINE.test(lines[0]) && isObject(parseJson(lines[0]));
      if (isStream) {
        yield* ofLines(lines, linesDone, mines);
        linesDone += lines.length;
        waiting = [chunk.subarray(end + 1)];
        size = waiting[0].length;
      }
    }
    if (size > MAX_FILE_BYTES) {
      throw new MinesweeperError(
        'bad-file',
        `${isStream ? `Line ${linesDone + 1}` : 'The file'} is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`,
      );
    }
  }
  const rest = Buffer.concat(waiting);
  yield* isStream ? ofLines([rest.toString()], linesDone, mines) : ofWholeFile(rest, file, mines);
}

function ofWholeFile(bytes: Uint8Array, fileName: string, mines?: number): Question[] {
  const text = decodeText(bytes);
  const whole = /^\s*[[{]/.test(text) && !text.includes('"moves"') ? parseJson(text) : undefined;
  const objects: unknown[] = Array.isArray(whole) ? whole : [whole];
  if (objects.some(isObject)) return objects.map((value, i) => ofValue(value, i + 1, mines));
  const isJsonLines =
    POSITION_LINE.test(text) || (/^\s*\{/.test(text) && !text.includes('"moves"'));
  if (isJsonLines) return ofLines(text.split(/\r\n?|\n/), 0, mines);
  const positions = eachBoard(bytes, (board) => readPosition(board, { mines, fileName }));
  return positions.map((position) => ({ id: null, position }));
}

function ofLines(lines: readonly string[], linesBefore: number, mines?: number): Question[] {
  return lines.flatMap((text, i) =>
    text.trim() === '' ? [] : ofValue(parseJson(text), linesBefore + i + 1, mines),
  );
}

function ofValue(value: unknown, line: number, mines?: number): Question {
  return {
    id: (isObject(value) ? value.id : null) ?? null,
    line,
    position: () => positionOf(value, mines),
  };
}

function positionOf(value: unknown, defaultMines?: number): Position {
  const bad = (reason: string): MinesweeperError => new MinesweeperError('bad-file', reason);
  if (value === undefined) throw bad('This line is not valid JSON.');
  if (!isObject(value))
    throw bad('This is not a JSON object like {"id", "width", "height", "mines", "rows"}.');
  const { rows, code } = value;
  // A line of `generate --json`.
  if (rows === undefined && typeof code === 'string') return readPosition(code);
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every((row) => typeof row === 'string')) {
    throw bad('"rows" must be a list of strings, one for each row.');
  }
  const numberAt = (key: string, otherwise?: number): number => {
    const given = value[key] ?? otherwise;
    if (typeof given === 'number') return given;
    if (typeof given === 'string' && /^\d+$/.test(given)) return Number(given);
    throw bad(
      given === undefined
        ? `"${key}" is missing. Add it, or give --${key} N.`
        : `"${key}" must be a number.`,
    );
  };
  const glyphs = rows.map((row) =>
    row.replace(/\s/g, '').replace(/[#?]/g, '*').replaceAll('f', 'F'),
  );
  const spec = {
    width: numberAt('width', glyphs[0].length),
    height: numberAt('height', glyphs.length),
    mines: numberAt('mines', defaultMines),
  };
  checkSpec(spec);
  return { ...spec, rows: glyphs };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function exactNumber(text: string): number | bigint {
  return isInteger(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : Number(text);
}

function parseJson(text: string): unknown {
  try {
    // An id of 64 bits has to come back as it was sent.
    return /\d{16}/.test(text) ? parse(text.trim(), null, exactNumber) : JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
