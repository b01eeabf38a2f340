// A history file is JSON Lines: a header, then a record a line. Any other line repeats the header
// and adds a `type`. Version 1.0 passes over those, so it can still import the games.
import { MinesweeperError, reasonOf, type GameRecord } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/history';
import type { PlayerDocument } from '../store.ts';

export const HISTORY_HEADER = { format: 'minesweeper-history', version: 1 } as const;

/** One thing that a file holds, or why one place in it gave nothing. */
export type Found =
  | { readonly record: GameRecord }
  | { readonly document: PlayerDocument }
  | { readonly unknownLine: string }
  | { readonly problem: Message };

export function documentLine(document: PlayerDocument): string {
  return JSON.stringify({ ...HISTORY_HEADER, type: 'document', document });
}

/** What the value of a line holds, which for the header is nothing. It throws on a newer header. */
export function readValue(value: unknown): Found | undefined {
  const { format, version, type, document } = Object(value) as Record<string, unknown>;
  const isRecord = format !== HISTORY_HEADER.format;
  if (!isRecord && Number(version) > HISTORY_HEADER.version) {
    throw new MinesweeperError('bad-file', text.newer());
  }
  try {
    if (isRecord) return { record: parseRecord(value) };
    if (type === undefined) return undefined;
    // This also throws on a value that is nested too deeply to be stored.
    const line = JSON.stringify(value);
    if (type !== 'document') return { unknownLine: line };
    return isDocument(document) ? { document } : { problem: text.damagedDocument() };
  } catch (error) {
    return { problem: isRecord ? reasonOf(error) : text.notAGame() };
  }
}

function isDocument(value: unknown): value is PlayerDocument {
  const { player, kind, key, updatedAt } = Object(value) as Record<string, unknown>;
  return [player, kind, key].every((one) => typeof one === 'string') && Number.isFinite(updatedAt);
}
