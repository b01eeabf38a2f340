import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Entrant } from '../match.ts';
import { isBuiltIn, isFile, kindOfFile } from './bot-file.ts';

const MODULE_ENDINGS = ['', '.ts', '.js', '.mts', '.mjs', '/index.ts', '/index.js'];

/**
 * A hash of a bot's code, by which shards are known to come from the same bot. It covers the bot's
 * file, or the files that its command names, and the files beside them that those import.
 */
export function fingerprintOf({ kind, name, file = name }: Entrant): string | undefined {
  if (kind === 'bot' && isBuiltIn(file)) return undefined;
  const named = kind === 'bot' ? [file] : commandFiles(name);
  const files = new Set(named.map((path) => resolve(path)));
  const hash = createHash('sha256');
  // A Set's iterator also visits what is added on the way.
  for (const path of files) {
    const source = sourceOf(path);
    hash.update(`${source.length}\n${source}`);
    for (const other of importsOf(path, source).filter(isFile)) files.add(other);
  }
  return hash.digest('hex').slice(0, 16);
}

/** Only code counts: a command may name a log too, and an interpreter differs between machines. */
function commandFiles(command: string): string[] {
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s"';&|<>]+)/g)]
    .map((match) => match[1] ?? match[2] ?? match[3])
    .filter((word) => isFile(word) && !/(^|[\\/])(node|python[\d.]*)(\.exe)?$/.test(word))
    .filter(
      (word) => kindOfFile(word) !== undefined || /\.(jar|sh|rb|pl|php|lua|java|go)$/.test(word),
    );
}

function sourceOf(path: string): string {
  try {
    // Git may have changed the line ends on one of the machines.
    return readFileSync(path, 'latin1').replaceAll('\r\n', '\n');
  } catch {
    // Whoever loads the bot says why it cannot be read.
    return '';
  }
}

function importsOf(path: string, source: string): string[] {
  const beside = (name: string): string => join(dirname(path), name);
  switch (kindOfFile(path)) {
    case 'module':
      return [...source.matchAll(/\b(?:from|import|require)[\s(]{0,40}['"](\.[^'"\n]*)['"]/g)]
        .map(([, name]) => beside(Buffer.from(name, 'latin1').toString()))
        .flatMap((name) => [name.replace(/js$/, 'ts'), ...MODULE_ENDINGS.map((end) => name + end)]);
    case 'python':
      return [...source.matchAll(/^[ \t]*(?:from|import) +([\w., ]+)/gm)]
        .flatMap(([, names]) => names.split(/[ ,]+/))
        .map((name) => beside(name.replaceAll('.', '/')))
        .flatMap((name) => [`${name}.py`, join(name, '__init__.py')]);
    default:
      return [];
  }
}
