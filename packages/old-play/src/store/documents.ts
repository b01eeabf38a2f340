// Games and settings are JSON documents that state their version.
import { MinesweeperError } from '@minesweeper/core';
import type { Settings } from './store.ts';

/** Why a document cannot be used. A damaged one is moved aside; a newer one is left alone. */
export type Flaw = 'damaged' | 'newer';

const SETTINGS_VERSION = 1;

export function writeSettings(settings: Settings): string {
  return JSON.stringify({ version: SETTINGS_VERSION, settings });
}

export function readSettings(text: string): Settings | Flaw {
  if (isNewer(text, SETTINGS_VERSION)) return 'newer';
  const { settings } = fieldsOf(text);
  const isSound = typeof settings === 'object' && settings !== null && !Array.isArray(settings);
  return isSound ? (settings as Settings) : 'damaged';
}

export function isNewer(text: string | null | undefined, version: number): boolean {
  // Spares parsing the last save before every next one.
  if (!text || text.startsWith(`{"version":${version},`)) return false;
  return Number(fieldsOf(text).version) > version;
}

export function newerDataError(): MinesweeperError {
  return new MinesweeperError('storage', 'A newer version wrote this data. Update the game.');
}

export function fieldsOf(text: string): Record<string, unknown> {
  try {
    // An editor may have put a byte order mark in front.
    return Object(JSON.parse(text.trim())) as Record<string, unknown>;
  } catch {
    return {};
  }
}
