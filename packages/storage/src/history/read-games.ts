import { MAX_FILE_BYTES, MinesweeperError, reasonOf } from '@minesweeper/core';
import { decodeText, eachInFile, readReplay } from '@minesweeper/formats';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/history';
import { parseRow } from '../tables/tables.ts';
import { collect, linesOf, peek, type Chunks } from './chunks.ts';
import { HISTORY_HEADER, readValue, type Found } from './file-format.ts';

/** With the bytes that it took in the file, by which an import measures its batches. */
export type SizedFound = Found & { readonly bytes: number };

export const HEAD_BYTES: number = 64 * 1024;

/** A line that begins a header or a record. The first line may be the damaged one. */
const HISTORY_LINE = /^\s*\{.*"(minesweeper-history|assists|mineCount":\d+,"mines)"/;
const LAID_OUT = /^\s*(\[\s*\{|\{[ \t]*[\r\n])/;
const CSV_HEADER = /^"?id"?[,;\t]"?date"?[,;\t]"?name\b/;

/** The games in a history file or a replay. It throws if the file as a whole is no good. */
export async function* readGames(chunks: Chunks, fileName: string): AsyncIterable<SizedFound> {
  const { head, all } = await peek(chunks, HEAD_BYTES);
  const start = startOf(head);
  const isLaidOut = LAID_OUT.test(start);
  if (!isLaidOut && start.split(/[\r\n]/).some((line) => HISTORY_LINE.test(line))) {
    return yield* readLines(linesOf(head, all));
  }
  const bytes = await collect(all);
  if (isLaidOut && bytes.length <= MAX_FILE_BYTES) return yield* readLaidOut(decodeText(bytes));
  if (CSV_HEADER.test(start)) throw badFile(text.csv());
  if (start.startsWith('SQLite format 3')) throw badFile(text.database());
  yield* readReplays(bytes, fileName);
}

/** A replay, or each one of a set. */
function* readReplays(bytes: Uint8Array, fileName: string): Iterable<SizedFound> {
  const jobs = eachInFile(bytes, (part) => readReplay(part, fileName).record);
  for (const [i, read] of jobs.entries()) {
    try {
      yield { record: read(), bytes: bytes.length / jobs.length };
    } catch (error) {
      if (jobs.length === 1) throw error;
      yield { problem: text.atItem({ item: i + 1, problem: reasonOf(error) }), bytes: 0 };
    }
  }
}

/** A history with its header, or without that but with several games. One game alone is a replay. */
export function isHistory(head: Uint8Array): boolean {
  const start = startOf(head);
  const lines = start.split(/[\r\n]/).filter((line) => HISTORY_LINE.test(line));
  return lines.length > 1 || start.includes(`"${HISTORY_HEADER.format}"`);
}

export function isCsvExport(head: Uint8Array): boolean {
  return CSV_HEADER.test(startOf(head));
}

function startOf(head: Uint8Array): string {
  // Zeros at the start of a damaged file would hide what follows.
  return decodeText(head.subarray(0, HEAD_BYTES)).replaceAll('\0', '');
}

async function* readLines(lines: AsyncIterable<string | null>): AsyncIterable<SizedFound> {
  let line = 0;
  for await (const json of lines) {
    line++;
    const found = readLine(json);
    if (!found) continue;
    const placed = 'problem' in found ? { problem: text.atLine({ line, ...found }) } : found;
    yield { ...placed, bytes: json?.length ?? 0 };
  }
}

function readLine(json: string | null): Found | undefined {
  if (json === null) return { problem: text.lineTooLong({ megabytes: MAX_FILE_BYTES / 2 ** 20 }) };
  if (!json.trim()) return undefined;
  const value = parseRow(json);
  return value === undefined ? { problem: text.notAGame() } : readValue(value);
}

/** What a JSON tool makes of a history: one array, or values that are spread over many lines. */
function* readLaidOut(json: string): Iterable<SizedFound> {
  const values = parseRow<unknown[]>(`[${json.replace(/^\}\s*^\{/gm, '},{')}]`)?.flat();
  if (!values) throw badFile(text.damagedJson());
  if (!values.some((value) => 'version' in Object(value))) throw badFile(text.notAHistory());
  for (const [i, value] of values.entries()) {
    const found = readValue(value);
    if (!found) continue;
    const placed = 'problem' in found ? { problem: text.atItem({ item: i + 1, ...found }) } : found;
    yield { ...placed, bytes: json.length / values.length };
  }
}

function badFile(reason: Message): MinesweeperError {
  return new MinesweeperError('bad-file', reason);
}
