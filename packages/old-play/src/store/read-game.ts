import { NewerRecordError, parseRecord } from '@minesweeper/formats/record';
import { parseSavedDuel } from '../duel/saved.ts';
import { fieldsOf } from './documents.ts';
import type { GameReader } from './game-reader.ts';

export const readGame: GameReader = (text, id) => {
  try {
    const fields = fieldsOf(text);
    const record = parseRecord(fields);
    if (record.id !== id) return 'damaged';
    return fields.duel ? { ...record, duel: parseSavedDuel(fields.duel, record) } : record;
  } catch (error) {
    return error instanceof NewerRecordError ? 'newer' : 'damaged';
  }
};
