import { readFileSync, realpathSync } from 'node:fs';
import nodeModule from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf, MinesweeperError } from '@minesweeper/core';
import { excerpt, placeOf, withPlace } from './error-place.ts';

export type Exports = Record<string, unknown>;

type Resolve = (name: string, context: unknown) => unknown;
type ResolveHook = (name: string, context: unknown, next: Resolve) => unknown;

/** The package's entries, by the files that lie beside the library. */
const ENTRIES = {
  'minesweeper/testing': 'testing.js',
  'minesweeper/play': 'play.js',
  'minesweeper/node': 'node.js',
  minesweeper: 'index.js',
};

const PARSE_ERROR = /^\w+: (.*?)\s*\n (.*):(\d+):\d+$/s;

/**
 * Imports a JavaScript or TypeScript file. `library` is the URL of our library, which is lent to a
 * file that imports `minesweeper` where it is not installed.
 */
export async function importSource(file: string, library?: string): Promise<Exports> {
  const path = realpathSync(file);
  // Node's own support for TypeScript depends on its version, and leaves out enums.
  if (/\.[cm]?ts$/i.test(path) || /\.[CM]?JS$/.test(path)) return importCompiled(path, library);
  try {
    return await importNatively(pathToFileURL(path).href, library);
  } catch (error) {
    // Node does not tell a program where a module's syntax is wrong, and the compiler does.
    const isUnplaced = error instanceof SyntaxError && !placeOf(error);
    const needsCompiler = /^(Unknown file extension "\.[cm]?ts"|Cannot find module 'minesweeper')/;
    if (isUnplaced || needsCompiler.test(messageOf(error))) return importCompiled(path, library);
    throw error;
  }
}

async function importNatively(url: string, library?: string): Promise<Exports> {
  try {
    return (await import(url)) as Exports;
  } catch (error) {
    if (!library || !messageOf(error).startsWith("Cannot find package 'minesweeper'")) throw error;
    lendToNode(entriesBeside(library));
    // Node remembers a failed import by its URL.
    return importNatively(`${url}?again`);
  }
}

function lendToNode(entries: Record<string, string>): void {
  // Node 22.15 brought `registerHooks`, and Node 26 warns about `register`.
  const { registerHooks } = nodeModule as {
    registerHooks?: (hooks: { resolve: ResolveHook }) => void;
  };
  const urls = new Map(Object.entries(entries));
  if (registerHooks) {
    return registerHooks({
      resolve: (name, context, next) => next(urls.get(name) ?? name, context),
    });
  }
  const hook = `const urls = new Map(${JSON.stringify([...urls])});
    export const resolve = (name, context, next) => next(urls.get(name) ?? name, context);`;
  nodeModule.register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

async function importCompiled(path: string, library?: string): Promise<Exports> {
  // The compiler is outside the bundle, and most runs never need it.
  const { createJiti } = await import('jiti');
  const isInstalled = createJiti(path).esmResolve('minesweeper', { try: true });
  const lent = library && !isInstalled ? Object.entries(entriesBeside(library)) : [];
  const jiti = createJiti(path, {
    alias: Object.fromEntries(lent.map(([name, url]) => [name, fileURLToPath(url)])),
    // A cache in a shared temporary folder could be filled by another user.
    fsCache: false,
    interopDefault: false,
  });
  const options = {
    filename: path,
    ext: extname(path).toLowerCase(),
    async: true,
    forceTranspile: true,
  };
  try {
    // It keeps every statement on its line, so a stack names the lines of the source.
    return (await jiti.evalModule(readFileSync(path, 'utf8'), options)) as Exports;
  } catch (error) {
    const [, reason, file, line] = PARSE_ERROR.exec(messageOf(error)) ?? [];
    if (!reason) throw error;
    throw new MinesweeperError(
      'bad-file',
      withPlace(excerpt(reason), { file, line: Number(line) }),
    );
  }
}

function entriesBeside(library: string): Record<string, string> {
  const urls = Object.entries(ENTRIES).map(([name, file]) => [name, new URL(file, library).href]);
  return Object.fromEntries(urls) as Record<string, string>;
}
