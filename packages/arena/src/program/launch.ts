import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkMayExecute, kindOfFile } from '../loading/bot-file.ts';

/** How to start a program: a command for the shell, or a file with its arguments. */
export interface Launch {
  readonly command: string;
  readonly args?: readonly string[];
  /** The bot's file, if it has one. */
  readonly file?: string;
}

const IS_WINDOWS = process.platform === 'win32';

/**
 * Python looks for a module in the script's folder first, so one hand-in called `random.py` would
 * break all the others. This puts that folder last.
 */
const RUN_PYTHON_FILE = [
  'import sys',
  "sys.path[:] = [folder for folder in sys.path if folder != '']",
  'import os, runpy',
  'del sys.argv[0]',
  'sys.path.append(os.path.dirname(sys.argv[0]))',
  "runpy.run_path(sys.argv[0], run_name='__main__')",
].join('; ');

/** The words that `cmd.exe` runs by itself, and that a command might begin with. */
const CMD_BUILT_INS = ['call', 'cd', 'chdir', 'echo', 'for', 'if', 'pushd', 'set', 'start', 'type'];

/** With `sandbox`, that script is started in the bot's place, and is given the bot's file. */
export function launchOfFile(file: string, sandbox?: string): Launch {
  const path = resolve(file);
  if (sandbox !== undefined) return { command: resolve(sandbox), args: [path], file };
  if (kindOfFile(file) === 'python') {
    // Unbuffered, since an answer that waits in a buffer looks like a hang.
    const args = ['-u', '-B', '-c', RUN_PYTHON_FILE, path];
    return { command: IS_WINDOWS ? 'python' : 'python3', args, file };
  }
  checkMayExecute(file);
  // Windows runs a batch file only through its shell.
  return /\.(bat|cmd)$/i.test(file)
    ? { command: `"${path}"`, file }
    : { command: path, args: [], file };
}

/** Whether a program's exit status, before any answer, means that its command does not exist. */
export function wasNotFound({ command, args }: Launch, status: number | null): boolean {
  if (!IS_WINDOWS) return !args && (status === 126 || status === 127);
  // `cmd.exe` gives 1, as any crash does. 9009 is from a batch file, or the stub for Python.
  return status === 9009 || (!args && status === 1 && !isWindowsCommand(command, process.env));
}

export function isWindowsCommand(command: string, env: NodeJS.ProcessEnv): boolean {
  const [, quoted, bare] = /^[\s@(]*(?:"([^"]*)"|([^\s&|<>]*))/.exec(command) ?? [];
  const word = quoted ?? bare;
  if (word.includes('%') || CMD_BUILT_INS.includes(word.toLowerCase())) return true;
  const endings = ['', ...(env.PATHEXT ?? '.COM;.EXE;.BAT;.CMD').split(';')];
  return ['.', ...(env.PATH ?? '').split(';')].some((folder) =>
    endings.some((ending) => existsSync(resolve(folder, word + ending))),
  );
}
