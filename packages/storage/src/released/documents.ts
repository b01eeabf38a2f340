// Saves and settings as version 1.0 wrote them, in files and in localStorage alike.
import { gridOf, MinesweeperError, type GameRecord } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import * as text from '@minesweeper/messages/storage';
import type { Flaw } from '../problems.ts';
import type { Save, SavedMode, StoredSettings } from '../store.ts';
import { writeSave } from '../tables/saves.ts';
import { parseRow, type Tables } from '../tables/tables.ts';

const SETTINGS_VERSION = 1;

export function writeSettings(settings: StoredSettings): string {
  return JSON.stringify({ version: SETTINGS_VERSION, settings });
}

export function readSettings(json: string): StoredSettings | Flaw {
  const { version, settings } = parseRow<{ version?: unknown; settings?: unknown }>(json) ?? {};
  if (Number(version) > SETTINGS_VERSION) return 'newer';
  const isSound = typeof settings === 'object' && settings !== null && !Array.isArray(settings);
  return isSound ? (settings as StoredSettings) : 'damaged';
}

/** A released save was the record of its game, and a duel's had the key `duel` besides. */
export function readReleasedSave(json: string): Save {
  const { duel, ...fields } = parseRow<Record<string, unknown>>(json) ?? {};
  const game = parseRecord(fields);
  return { key: game.id, revision: 1, mode: duel ? duelMode(duel, game) : modeOf(game), game };
}

/** `saves` must be oldest first. One whose game is in the history had ended, and is dropped. */
export async function addReleasedSaves(tables: Tables, saves: readonly Save[]): Promise<void> {
  for (const save of saves) {
    if ((await tables.games.get(save.key)) === undefined) await writeSave(tables, save);
  }
}

function modeOf({ daily, challenge }: GameRecord): SavedMode {
  if (daily) return { kind: 'daily', date: daily };
  return { kind: challenge ? 'challenge' : 'free' };
}

function duelMode(duel: unknown, game: GameRecord): SavedMode {
  const fields = Object(duel) as Record<string, unknown>;
  if (![fields.players, fields.turns, fields.second].every(Array.isArray)) {
    throw new MinesweeperError('bad-record', text.damagedDuel());
  }
  gridOf({ ...game, mines: fields.second as GameRecord['mines'] });
  return { ...fields, kind: 'duel' };
}
