import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { kindOfFile, type Entrant } from '@minesweeper/arena';
import { MinesweeperError } from '@minesweeper/core';
import { noHandIns } from '@minesweeper/messages/arena';
import { fileError } from '../shell/files.ts';

export interface HandIns {
  readonly entrants: Entrant[];
  /** The names of what a teacher might have taken for a bot. */
  readonly passedOver: string[];
}

const CLUTTER = /^(\.|(node_modules|__pycache__|__MACOSX|package(-lock)?\.json|tsconfig\.json)$)/;
const TEST_OR_TYPES = /\.(test|spec|d)\.[cm]?[jt]s$|^test_.*\.py$/i;

/** The bots in a folder, in an order that is the same on every machine. */
export async function handInsIn(folder: string, sandbox?: string): Promise<HandIns> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw fileError('read', folder, error);
  });
  const found: HandIns = { entrants: [], passedOver: [] };
  for (const name of names.filter((one) => !CLUTTER.test(one)).sort()) {
    // With a folder in front, a file called `best` is not taken for the built-in bot.
    const file = join(folder, name) === name ? `.${sep}${name}` : join(folder, name);
    if (!isSpecial(file) && !TEST_OR_TYPES.test(name) && kindOfFile(file)) {
      found.entrants.push({ kind: 'bot', name, file, sandbox });
    } else {
      found.passedOver.push(name);
    }
  }
  if (found.entrants.length === 0) throw new MinesweeperError('bad-file', noHandIns({ folder }));
  return found;
}

/** A folder or a pipe is no bot. A broken link may be one, and is reported when it fails to load. */
function isSpecial(file: string): boolean {
  try {
    return !statSync(file).isFile();
  } catch {
    return false;
  }
}
