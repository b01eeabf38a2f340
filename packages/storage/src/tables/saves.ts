import { NewerRecordError, parseRecord } from '@minesweeper/formats/record';
import { playerName } from '@minesweeper/scores';
import type { Flaw } from '../problems.ts';
import type { Save, SavePlace } from '../store.ts';
import { addGames, keepDamaged, markLatest, type PreparedGame } from './games.ts';
import { parseRow, type Tables } from './tables.ts';

/** One step in the life of a save. It removes the save if it has no `mode`. */
export type SaveWrite = SavePlace & Partial<Save>;

interface SaveRow {
  /** Counts the writes of all saves. A clock can be set back, and this cannot. */
  readonly order: number;
  readonly save: Save;
}

/** False, with nothing written, unless the stored save is the revision before this one. */
export async function writeSave(
  tables: Tables,
  { follows, ...write }: SaveWrite,
  finished?: PreparedGame,
): Promise<boolean> {
  const stored = parseRow<Partial<SaveRow>>(await tables.saves.get(write.key));
  if ((stored?.save?.revision ?? 0) !== write.revision - 1) return false;
  if (follows !== undefined && stored?.save?.writer !== follows) return false;
  if (write.mode) {
    const order = (parseRow<number>(await tables.state.get('saveOrder')) ?? 0) + 1;
    await tables.state.put('saveOrder', String(order));
    await tables.saves.put(write.key, JSON.stringify({ order, save: write }));
  } else {
    await tables.saves.delete(write.key);
  }
  if (finished) {
    await addGames(tables, [finished]);
    await markLatest(tables, finished.entry);
  }
  return true;
}

/** The sound saves, the most recently written first, and the keys of the rest. */
export async function listSaves(
  tables: Tables,
): Promise<{ saves: Save[]; flawed: [string, Flaw][] }> {
  const rows: SaveRow[] = [];
  const flawed: [string, Flaw][] = [];
  for (const [key, text] of await tables.saves.list()) {
    const row = readSave(text, key);
    if (typeof row === 'object') rows.push(row);
    else flawed.push([key, row]);
  }
  return { saves: rows.sort((a, b) => b.order - a.order).map(({ save }) => save), flawed };
}

export async function setSaveAside(tables: Tables, key: string): Promise<void> {
  const text = await tables.saves.get(key);
  if (text === undefined || readSave(text, key) !== 'damaged') return;
  await keepDamaged(tables, `saves/${key}`, text);
  await tables.saves.delete(key);
}

/** The revision stays, so that a window which is playing the game can go on saving it. */
export async function giveSaves(tables: Tables, from: string, to: string): Promise<void> {
  for (const [key, text] of await tables.saves.list()) {
    const row = readSave(text, key);
    if (typeof row !== 'object' || !row.save.game || playerName(row.save.game.player) !== from)
      continue;
    const game = { ...row.save.game, player: to || undefined };
    await tables.saves.put(key, JSON.stringify({ ...row, save: { ...row.save, game } }));
  }
}

function readSave(text: string, key: string): SaveRow | Flaw {
  try {
    const row = JSON.parse(text) as SaveRow;
    const { save } = row;
    if (save.game) parseRecord(save.game);
    const isSound = save.key === key && save.revision >= 1 && typeof save.mode.kind === 'string';
    return isSound ? row : 'damaged';
  } catch (error) {
    return error instanceof NewerRecordError ? 'newer' : 'damaged';
  }
}
