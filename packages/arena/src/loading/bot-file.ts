import { accessSync, closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { BOT_NAMES } from '@minesweeper/bots';
import { MinesweeperError } from '@minesweeper/core';
import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';

export type BotFileKind = 'module' | 'python' | 'executable';

/** How a script, and a program for Linux or macOS, begins. */
const EXECUTABLE_START = /^(2321|7f454c46|c[ef]faedfe|cafebabe)/;

export function isBuiltIn(name: string): boolean {
  return BOT_NAMES.includes(name);
}

/** What a file's name and first bytes say that it is. Archives often lose the executable bit. */
export function kindOfFile(file: string): BotFileKind | undefined {
  const extension = extname(file).toLowerCase();
  if (/^\.[cm]?[jt]s$/.test(extension)) return 'module';
  if (extension === '.py') return 'python';
  const isExecutable =
    process.platform === 'win32'
      ? ['.exe', '.com', '.bat', '.cmd'].includes(extension)
      : EXECUTABLE_START.test(firstBytesOf(file).toString('hex'));
  return isExecutable ? 'executable' : undefined;
}

/** Whether a bot's file is imported, and not run as a program. */
export function isModuleFile(file: string): boolean {
  return (kindOfFile(file) ?? 'module') === 'module';
}

/** Refuses a name that is neither a built-in bot nor a file, without running any of its code. */
export function checkBotExists(name: string): void {
  if (isBuiltIn(name) || isFile(name)) return;
  const values = { name, bots: listOf(BOT_NAMES, 'comma') };
  throw /[./\\]/.test(name)
    ? new MinesweeperError('bad-file', text.noFile(values))
    : new MinesweeperError('bad-option', text.noBot(values));
}

export function checkMayExecute(file: string): void {
  try {
    accessSync(file, constants.X_OK);
  } catch {
    throw cannotLoad(file, text.notExecutable());
  }
}

export function cannotLoad(file: string, reason: Message): MinesweeperError {
  return new MinesweeperError('bad-file', text.cannotLoad({ file, reason }));
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function firstBytesOf(file: string): Buffer {
  const bytes = Buffer.alloc(4);
  try {
    const descriptor = openSync(file, 'r');
    readSync(descriptor, bytes);
    closeSync(descriptor);
  } catch {
    // Whoever loads the file says why it cannot be read.
  }
  return bytes;
}
