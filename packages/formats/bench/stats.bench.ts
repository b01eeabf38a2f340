// `stats` over a folder of Expert replays, against reading and hashing the same files.
import { createHash } from 'node:crypto';
import { linkSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '@minesweeper/core';
import { builtCommand, scratchFolder } from '@minesweeper/testing';
import { report, reportRatio, runNode, timeInTurn } from '@minesweeper/testing/bench';
import { convert } from '../src/writing/convert.ts';
import { avfFile, evfFile, mvfFile, rmvFile, type Game } from '../test/foreign-files.ts';
import { playedGame } from '../test/games.ts';

const FILES = 2000;
const GAMES = 20;
const WRITERS: readonly [string, (game: Game) => Uint8Array][] = [
  ['avf', (game) => avfFile(game)],
  ['evf', (game) => evfFile(game, 4)],
  ['rmv', (game) => rmvFile(game, 1)],
  ['mvf', (game) => mvfFile(game, '7')],
  ['rawvf', (record) => convert({ record }, 'rawvf').bytes],
];

// About 300 clicks and 6,000 mouse events a game, as a fast player's have.
const root = scratchFolder();
const originals = Array.from({ length: GAMES }, (_, i) => {
  const [extension, write] = WRITERS[i % WRITERS.length];
  const file = join(root, `${i}.${extension}`);
  writeFileSync(file, write(playedGame(LEVELS.expert, `bench ${i}`, { pathSteps: 16 }) as Game));
  return { file, extension };
});

function folderOf(count: number): string {
  const folder = join(root, `${count}`);
  mkdirSync(folder);
  for (let i = 0; i < count; i++) {
    const { file, extension } = originals[i % GAMES];
    linkSync(file, join(folder, `${i}.${extension}`));
  }
  return folder;
}

function hashAll(folder: string): void {
  for (const name of readdirSync(folder)) {
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest();
  }
}

function peakMegabytes(folder: string): number {
  const tell = "process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  const args = [
    '--import',
    `data:text/javascript,${tell}`,
    builtCommand,
    'stats',
    '--json',
    folder,
  ];
  return Number(runNode(args).trim().split('\n').at(-1)) / 1024;
}

const folder = folderOf(FILES);
const [statsMs, hashMs] = await timeInTurn(
  3,
  () => runNode([builtCommand, 'stats', '--json', folder]),
  () => hashAll(folder),
);
reportRatio(`stats over ${FILES} Expert replays, against reading and hashing`, statsMs, hashMs, 15);

const [few, many] = [peakMegabytes(folder), peakMegabytes(folderOf(4 * FILES))];
report({
  what: 'peak memory of stats with four times the files',
  value: many / few,
  unit: '×',
  detail: `${many.toFixed(0)} MB against ${few.toFixed(0)} MB`,
});
