import { MAX_FILE_BYTES, messageOf, MinesweeperError, type GameRecord } from '@minesweeper/core';
import { decodeText, readReplay } from '@minesweeper/formats';
import { parseRecord } from '@minesweeper/formats/record';
import { collect, linesOf, peek, type Chunks } from './chunks.ts';
import { HISTORY_HEADER } from './header.ts';

/** A game, or why one place in the file gave none. */
export type Found = { readonly record: GameRecord } | { readonly problem: string };

const HEAD_BYTES = 64 * 1024;

/** A line that begins a header or a record. The first line may be the damaged one. */
const HISTORY_LINE = /^\s*\{.*"(minesweeper-history|assists|mineCount":\d+,"mines)"/;
const CSV_HEADER = /^"?id"?[,;\t]"?date"?[,;\t]"?name\b/;

/** The games in a history file or a replay. It throws if the file as a whole is no good. */
export async function* readGames(chunks: Chunks, fileName: string): AsyncIterable<Found> {
  const { head, all } = await peek(chunks, HEAD_BYTES);
  // Zeros at the start of a damaged file would hide what follows.
  const start = decodeText(head.subarray(0, HEAD_BYTES)).replaceAll('\0', '');
  const isLaidOut = /^\s*(\[\s*\{|\{[ \t]*[\r\n])/.test(start);
  if (!isLaidOut && start.split(/[\r\n]/).some((line) => HISTORY_LINE.test(line))) {
    return yield* readLines(linesOf(head, all));
  }
  const bytes = await collect(all);
  if (isLaidOut && bytes.length <= MAX_FILE_BYTES) return yield* readLaidOut(decodeText(bytes));
  if (CSV_HEADER.test(start)) {
    throw badFile('A CSV export holds figures, not games. Import the history file instead.');
  }
  yield { record: readReplay(bytes, fileName).record };
}

async function* readLines(lines: AsyncIterable<string | null>): AsyncIterable<Found> {
  let number = 0;
  for await (const line of lines) {
    const place = `Line ${++number}`;
    if (line === null)
      yield { problem: `${place}: It is over ${MAX_FILE_BYTES / 2 ** 20} MB long.` };
    else if (line.trim()) yield* readValue(line, place);
  }
}

/** What a JSON tool makes of a history: one array, or values that are spread over many lines. */
function* readLaidOut(text: string): Iterable<Found> {
  let values: unknown[];
  try {
    values = (JSON.parse(`[${text.replace(/^\}\s*^\{/gm, '},{')}]`) as unknown[]).flat();
  } catch {
    throw badFile('It begins as JSON, but is cut short or damaged.');
  }
  if (!values.some((value) => 'version' in Object(value))) {
    throw badFile('It is JSON, but not a history.');
  }
  for (const [i, value] of values.entries()) yield* checked(value, `Item ${i + 1}`);
}

function readValue(line: string, place: string): Found[] {
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch {
    return [{ problem: `${place}: It is not a game, or it is cut short or damaged.` }];
  }
  return checked(value, place);
}

function checked(value: unknown, place: string): Found[] {
  const { format, version } = Object(value) as Record<string, unknown>;
  if (format === HISTORY_HEADER.format) {
    if (!(Number(version) > HISTORY_HEADER.version)) return [];
    throw badFile('A newer version wrote this history. Update the game to import it.');
  }
  try {
    return [{ record: parseRecord(value) }];
  } catch (error) {
    return [{ problem: `${place}: ${messageOf(error)}` }];
  }
}

function badFile(message: string): MinesweeperError {
  return new MinesweeperError('bad-file', message);
}
