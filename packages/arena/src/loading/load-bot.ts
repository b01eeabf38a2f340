import { basename } from 'node:path';
import { createBot, type BotOptions } from '@minesweeper/bots';
import { Player } from '@minesweeper/core';
import { listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import { launchOfFile } from '../program/launch.ts';
import { ProcessTable } from '../program/process-table.ts';
import { Program } from '../program/program.ts';
import { cannotLoad, checkBotExists, isBuiltIn, isModuleFile } from './bot-file.ts';
import { explain } from './error-place.ts';
import { importSource, type Exports } from './import-source.ts';

export type BotMaker = (options?: BotOptions) => Player;

export interface LoadOptions {
  /** The URL of the library, for a module that imports `minesweeper` where it is not installed. */
  readonly library?: string;
}

type PlayerClass = new (options: BotOptions) => Player;

/**
 * `name` is a built-in bot, a module that exports a Player class or instance, or a Python file or
 * an executable that speaks the protocol.
 */
export async function loadBot(name: string, { library }: LoadOptions = {}): Promise<BotMaker> {
  checkBotExists(name);
  if (isBuiltIn(name)) return (options) => createBot(name, options);
  if (!isModuleFile(name)) return programIn(name);
  const exports = await importSource(name, library).catch((cause: unknown) => {
    throw cannotLoad(name, explain(cause));
  });
  const found = exportedPlayer(name, exports);
  return typeof found === 'function' ? (options = {}) => new found(options) : () => found;
}

/** What to call a bot on a screen: its class, or else its file. */
export function titleOf(file: string, player: Player): string {
  return (
    (isModuleFile(file) && player.constructor.name.replace(/^(_?default|Object)$/, '')) ||
    basename(file)
  );
}

/** The program stays in our process group, so that whatever ends us from a terminal ends it too. */
async function programIn(file: string): Promise<BotMaker> {
  const table = ProcessTable.create(1);
  const log = (chunk: Uint8Array): void => void process.stderr.write(chunk);
  const program = new Program({ launch: launchOfFile(file), table, seat: 0, log, ownGroup: false });
  process.once('exit', () => table.close());
  await program.startEarly();
  let games = 0;
  return () => program.playerFor(++games);
}

function exportedPlayer(file: string, exports: Exports): Player | PlayerClass {
  // Compiled CommonJS gives the value of `module.exports` itself.
  const usual = [exports?.default, exports].find(isPlayerOrClass);
  if (usual) return usual;
  const names = Object.keys(exports ?? {}).filter((name) => isPlayerOrClass(exports[name]));
  if (names.length === 1) return exports[names[0]] as Player | PlayerClass;
  throw cannotLoad(
    file,
    names.length === 0 ? text.noPlayer() : text.severalPlayers({ names: listOf(names, 'comma') }),
  );
}

// By shape, since the module may have imported another copy of the library.
function isPlayerOrClass(value: unknown): value is Player | PlayerClass {
  const instance = (typeof value === 'function' ? value.prototype : value) as Partial<Player>;
  const methods = [instance?.start, instance?.nextCommand, instance?.finish];
  return value instanceof Player || methods.every((method) => typeof method === 'function');
}
