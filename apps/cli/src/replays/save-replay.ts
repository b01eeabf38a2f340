import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { writeRecord } from '@minesweeper/formats/record';
import { convertFile, parseTarget } from '@minesweeper/formats/write';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui-pages';
import { writeWholeFile } from '../shell/write-file.ts';

/** For the full-screen game, which has no `--force` and so replaces no file at all. */
export async function saveReplay(record: GameRecord, name: string): Promise<Message[]> {
  const file = resolve(name);
  const { bytes, warnings } = convertFile(
    Buffer.from(writeRecord(record)),
    parseTarget(extname(file)),
  );
  if (existsSync(file)) throw new MinesweeperError('bad-option', text.fileExists({ file }));
  await writeWholeFile(file, bytes);
  return [text.saved({ file }), ...warnings];
}
