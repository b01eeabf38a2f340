import { spawnSync } from 'node:child_process';
import { access } from 'node:fs/promises';
import { explain, importSource, kindOfFile, launchOfFile } from '@minesweeper/arena';
import { MinesweeperError } from '@minesweeper/core';
import { LIBRARY_URL } from '../arena/bot-option.ts';
import { EXIT } from '../shell/failure.ts';
import { fileError } from '../shell/files.ts';

/** Runs a test file as a bot's file is run, so that it needs nothing installed beside it. */
export async function runTest(file: string): Promise<void> {
  await access(file).catch((error: unknown) => {
    throw fileError('read', file, error);
  });
  if (kindOfFile(file) === 'python') {
    const { command, args = [] } = launchOfFile(file);
    const { error, status } = spawnSync(command, args, { stdio: 'inherit' });
    if (error) throw fileError('read', command, error);
    if (status !== 0) process.exitCode = EXIT.failed;
    return;
  }
  // `node:test` reports by itself, and sets the exit status.
  await importSource(file, LIBRARY_URL).catch((cause: unknown) => {
    throw new MinesweeperError('bad-file', explain(cause), { cause });
  });
}
