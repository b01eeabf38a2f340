// What a long history costs: the same work on a data folder with 200,000 games and with none.
// The history is built by the command's own import, so a run takes several minutes.
import { spawnSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS, type GameRecord } from '@minesweeper/core';
import { builtCommand, scratchFolder } from '@minesweeper/testing';
import { median, report, reportRatio } from '@minesweeper/testing/bench';
import { openNodeStore } from '../src/node/index.ts';
import { playedGame } from '../test/games.ts';

const GAMES = 200_000;
const FEWER = GAMES / 8;
const ROUNDS = 5;
const HOUR_MS = 3_600_000;

// Of ten games, seven are Beginner, two Intermediate and one Expert. A third are won.
const levelOf = (n: number) =>
  n % 10 === 0 ? LEVELS.expert : n % 10 < 3 ? LEVELS.intermediate : LEVELS.beginner;
const samples = Array.from({ length: 990 }, (_, n) => playedGame(n, n % 3 === 0, levelOf(n)));
const began = Date.now();
const scratch = scratchFolder();
const usageHook = join(scratch, 'usage.cjs');
writeFileSync(
  usageHook,
  `process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));`,
);

/** A game an hour, up to now. Times differ, so that few games tie. */
function nthGame(n: number): GameRecord {
  const sample = samples[n % samples.length];
  const scrambled = Math.imul(n, 0x9e3779b1) >>> 0;
  return {
    ...sample,
    id: scrambled.toString(16).padStart(8, '0').repeat(3),
    date: new Date(began - (GAMES - n) * HOUR_MS).toISOString(),
    player: n % 20 === 7 ? 'Guest' : 'Ann',
    timeMs: sample.timeMs + (scrambled % 5000),
  };
}

function historyFile(count: number): string {
  const file = join(scratch, `${count}.jsonl`);
  for (let first = 0; first < count; first += 1000) {
    appendFileSync(
      file,
      Array.from({ length: 1000 }, (_, i) => `${JSON.stringify(nthGame(first + i))}\n`).join(''),
    );
  }
  return file;
}

/** The CPU time and the peak memory of one run of Node. */
function cost(
  args: readonly string[],
  home: string,
  input = '',
): { ms: number; megabytes: number } {
  const { status, output } = spawnSync(process.execPath, ['--require', usageHook, ...args], {
    env: { ...process.env, MINESWEEPER_HOME: home },
    input,
    stdio: ['pipe', 'ignore', 'inherit', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed.`);
  const usage = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  return { ms: (usage.userCPUTime + usage.systemCPUTime) / 1000, megabytes: usage.maxRSS / 1024 };
}

async function medians(
  rounds: number,
  ...jobs: (() => number | Promise<number>)[]
): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) times[i].push(await job());
  }
  return times.map(median);
}

const [full, smaller, empty] = [scratchFolder(), scratchFolder(), scratchFolder()];
const scores = (home: string, ...args: string[]) => cost([builtCommand, 'scores', ...args], home);

for (const [verb, fileOf] of [
  ['import', historyFile],
  ['export', (count: number) => join(scratch, `${count}-out.jsonl`)],
] as const) {
  const [few, many] = [scores(smaller, verb, fileOf(FEWER)), scores(full, verb, fileOf(GAMES))];
  reportRatio(
    `${verb}: 1,000 games of 200,000, against 1,000 of 25,000`,
    (many.ms / GAMES) * 1000,
    (few.ms / FEWER) * 1000,
  );
  report({ what: `${verb}: peak memory`, value: many.megabytes, unit: ' MB', atMost: 300 });
}

const firstDeepMs = scores(full, 'games', '--sort', 'timeMs', '--page', '5000').ms;
reportRatio(
  'the first deep page by a figure, which makes its index',
  firstDeepMs,
  cost(['-e', '0'], empty).ms,
  6,
);

for (const args of [
  '',
  '--json',
  'games',
  'games --page 5000',
  'games --name Ann --result won --page 1500',
  'games --sort bbbvPerSecond --reverse',
  'games --sort timeMs --page 5000',
  'games --sort stnb --preset expert --result won --style flag --page 150',
  'games --sort name --page 10000',
]) {
  const words = args.split(' ').filter(Boolean);
  const [ms, baseMs] = await medians(
    ROUNDS,
    () => scores(full, ...words).ms,
    () => cost(['-e', '0'], empty).ms,
  );
  reportRatio(`scores ${args}, against node -e 0`, ms, baseMs, 6);
}

const [promptMs, emptyPromptMs] = await medians(
  3 * ROUNDS,
  ...[full, empty].map((home) => () => cost([builtCommand], home).ms),
);
reportRatio('the first prompt, against no games', promptMs, emptyPromptMs, 1.2);

const [runMs, emptyRunMs] = await medians(
  3 * ROUNDS,
  ...[full, empty].map(
    (home) => () => cost([builtCommand, '--seed', 'demo', '--name', 'Ann'], home, 'd4\nb3\n').ms,
  ),
);
reportRatio('a run that finishes a game and saves it, against no games', runMs, emptyRunMs, 1.2);

// What follows the end of a game: it is stored, and the summaries are read to rank it.
let played = GAMES;
const finishers = [full, empty].map((folder) => async () => {
  const record = { ...nthGame(played++), player: 'Ann', date: new Date().toISOString() };
  const start = process.cpuUsage();
  const store = await openNodeStore({ folder });
  await store.discard({ key: record.id, revision: 1 }, record);
  await Promise.all([store.summary(), store.summary('Ann')]);
  await store.close();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
});
const [finishMs, emptyFinishMs] = await medians(31, ...finishers);
reportRatio('the saving alone, against no games', finishMs, emptyFinishMs, 1.2);
