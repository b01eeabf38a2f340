import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtClient } from './chromium.ts';

export const FIRST_PLAY_TARGET = 60_000;

/** Gzipped bytes: of the page with the script and style that it names, and of every file. */
export function builtSizes(): { firstPlay: number; all: number } {
  const read = (name: string) => readFileSync(join(builtClient, name));
  const total = (names: string[]) =>
    names.reduce((sum, name) => sum + gzipSync(read(name), { level: 9 }).length, 0);
  const all = readdirSync(builtClient, { recursive: true, encoding: 'utf8' });
  return {
    firstPlay: total(firstPlayFiles()),
    all: total(all.filter((name) => name.includes('.') && !name.startsWith('element'))),
  };
}

export function firstPlayFiles(): string[] {
  const page = readFileSync(join(builtClient, 'index.html'), 'utf8');
  return ['index.html', ...(page.match(/assets\/[^"]+/g) ?? [])];
}

/** Gzipped bytes of the custom element: the module with what it always imports, and the one script. */
export function elementSizes(): { module: number; script: number } {
  const read = (name: string) => readFileSync(join(builtClient, 'element', name));
  const size = (name: string) => gzipSync(read(name), { level: 9 }).length;
  const parts = readdirSync(join(builtClient, 'element', 'parts')).filter((name) =>
    /^(game|rolldown-runtime)-/.test(name),
  );
  return {
    module: parts.reduce((sum, name) => sum + size(`parts/${name}`), size('index.js')),
    script: size('minesweeper-board.js'),
  };
}
