import { statSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { BOT_NAMES, createBot, type BotOptions } from '@minesweeper/bots';
import { messageOf, MinesweeperError, Player } from '@minesweeper/core';

export type BotMaker = (options?: BotOptions) => Player;

export interface LoadOptions {
  /** The URL of the library, for a module that imports `minesweeper` where it is not installed. */
  readonly library?: string;
}

type PlayerClass = new (options: BotOptions) => Player;

export function isBuiltIn(name: string): boolean {
  return BOT_NAMES.includes(name);
}

/** Refuses a name that is neither a built-in bot nor a file, without running any of its code. */
export function checkBotExists(name: string): void {
  if (isBuiltIn(name) || isFile(name)) return;
  const isPath = /[./\\]/.test(name);
  throw new MinesweeperError(
    isPath ? 'bad-file' : 'bad-option',
    `There is no ${isPath ? 'file' : 'bot'} "${name}". Give one of ${BOT_NAMES.join(', ')}, or a JavaScript module that exports a Player.`,
  );
}

/** `name` is a built-in bot, or the file of a module that exports a Player class or instance. */
export async function loadBot(name: string, { library }: LoadOptions = {}): Promise<BotMaker> {
  checkBotExists(name);
  if (isBuiltIn(name)) return (options) => createBot(name, options);
  const exports = await importModule(pathToFileURL(name).href, library).catch((cause: unknown) => {
    throw cannotLoad(name, messageOf(cause));
  });
  const found = exportedPlayer(name, exports);
  return typeof found === 'function' ? (options = {}) => new found(options) : () => found;
}

export function cannotLoad(file: string, reason: string): MinesweeperError {
  return new MinesweeperError('bad-file', `Cannot load the bot in ${file}: ${reason}`);
}

async function importModule(url: string, library?: string): Promise<Record<string, unknown>> {
  try {
    return (await import(url)) as Record<string, unknown>;
  } catch (error) {
    if (!library || !messageOf(error).startsWith("Cannot find package 'minesweeper'")) throw error;
    // Only now, since a resolve hook costs a thread.
    const hook = `export const resolve = (name, context, next) =>
      next(name === 'minesweeper' ? ${JSON.stringify(library)} : name, context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`);
    // Node remembers a failed import by its URL.
    return importModule(`${url}?again`);
  }
}

function exportedPlayer(file: string, exports: Record<string, unknown>): Player | PlayerClass {
  if (isPlayerOrClass(exports.default)) return exports.default;
  const names = Object.keys(exports).filter((name) => isPlayerOrClass(exports[name]));
  if (names.length === 1) return exports[names[0]] as Player | PlayerClass;
  throw cannotLoad(
    file,
    names.length === 0
      ? 'it exports no Player. Export a class that extends Player and has a nextCommand method.'
      : `it exports several Players (${names.join(', ')}). Make one the default export.`,
  );
}

// By shape, since the module may have imported another copy of the library.
function isPlayerOrClass(value: unknown): value is Player | PlayerClass {
  const instance = (typeof value === 'function' ? value.prototype : value) as Partial<Player>;
  const methods = [instance?.start, instance?.nextCommand, instance?.finish];
  return value instanceof Player || methods.every((method) => typeof method === 'function');
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
