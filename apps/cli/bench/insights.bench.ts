import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { reviewGame } from '@minesweeper/coach';
import { LEVELS, type GameRecord } from '@minesweeper/core';
import { writeRecord } from '@minesweeper/formats/record';
import { builtCommand, removeScratchFolders, scratchFolder } from '@minesweeper/testing';
import { median, report, reportRatio, runNode } from '@minesweeper/testing/bench';
import { simulatedGame } from '../../../packages/coach/test/simulated-player.ts';

const GAMES = Number(process.env.GAMES ?? 10_000);
const ROUNDS = 7;

const folder = scratchFolder();
const env = { ...process.env, MINESWEEPER_HOME: join(folder, 'home') };
const gameAt = (index: number): GameRecord => ({
  ...simulatedGame(LEVELS.expert, 'insights bench', index, { carelessness: 1 }),
  date: new Date(Date.UTC(2023, 0, 1, 2 * index)).toISOString(),
});

// A child reports its own processor time and peak memory as it ends.
const probe = join(folder, 'probe.cjs');
writeFileSync(
  probe,
  `process.on('exit', () => require('fs').writeSync(1, '\\n' + JSON.stringify(process.resourceUsage())));`,
);

function measured(...args: string[]): { cpuMs: number; megabytes: number } {
  const last =
    runNode(['-r', probe, ...args], { env })
      .split('\n')
      .at(-1) ?? '';
  const usage = JSON.parse(last) as NodeJS.ResourceUsage;
  return {
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    megabytes: usage.maxRSS / 1024,
  };
}

/** Stores games, and returns the processor time that their reviews take. */
function store(from: number, to: number): number {
  const file = join(folder, 'games.jsonl');
  const out = openSync(file, 'w');
  let reviewMs = 0;
  for (let index = from; index < to; index++) {
    const record = gameAt(index);
    writeSync(out, `${writeRecord(record)}\n`);
    const before = process.cpuUsage();
    reviewGame(record);
    const { user, system } = process.cpuUsage(before);
    reviewMs += (user + system) / 1000;
  }
  closeSync(out);
  runNode([builtCommand, 'scores', 'import', file], { env });
  return reviewMs;
}

const insights = (): ReturnType<typeof measured> => measured(builtCommand, 'insights');
const reviewMs = store(0, GAMES);
const first = insights();
console.log(`insights on ${GAMES} stored Expert games, in processor time`);
reportRatio('the first time, against their reviews', first.cpuMs, reviewMs, 1.5);
report({ what: 'its peak memory', value: first.megabytes, unit: ' MB' });

const rounds = Array.from({ length: ROUNDS }, (_, round) => {
  store(GAMES + round, GAMES + round + 1);
  return [insights().cpuMs, measured('-e', '0').cpuMs];
});
const [againMs, emptyMs] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
reportRatio('after one more game, against node -e 0', againMs, emptyMs, 8);
removeScratchFolders();
