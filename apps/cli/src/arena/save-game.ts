import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '@minesweeper/core';
import { jsonText } from '../shell/output.ts';
import { writeWholeFile } from '../shell/write-file.ts';

/** Writes `NAME.json`; or `NAME_2.json` and so on, where earlier runs have left theirs. */
export function saveGame(folder: string, name: string, record: GameRecord): Promise<void> {
  let file = join(folder, `${name}.json`);
  for (let copy = 2; existsSync(file); copy++) file = join(folder, `${name}_${copy}.json`);
  return writeWholeFile(file, `${jsonText(record)}\n`);
}
