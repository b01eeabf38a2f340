// Needs two idle cores. It times whole commands, so start-up and each thread's warm-up count.
import { builtCommand } from '@minesweeper/testing';
import { report, runNode } from '@minesweeper/testing/bench';

const ONE_THREAD_MS = 24_000;

function arena(games: number, threads: number): { wins: number; cpuMs: number; seconds: number } {
  const words = `arena --bot best --preset expert --games ${games} --threads ${threads} --json`;
  const began = performance.now();
  const { wins, cpuMs } = JSON.parse(runNode([builtCommand, ...words.split(' ')]));
  return { wins, cpuMs, seconds: (performance.now() - began) / 1000 };
}

/** As many games as take ONE_THREAD_MS here, judged from a sample long enough to be warm. */
function gameCount(sample = 100): number {
  const { cpuMs } = arena(sample, 1);
  return cpuMs < 1500 ? gameCount(3 * sample) : Math.round((sample * ONE_THREAD_MS) / cpuMs);
}

const games = gameCount();
const [one, two] = [arena(games, 1), arena(games, 2)];
if (one.wins !== two.wins) throw new Error('The wins depend on the number of threads.');
report({
  what: 'Arena speed on two threads, against one',
  value: one.seconds / two.seconds,
  unit: '×',
  atLeast: 1.8,
  detail: `${games} Expert games in ${two.seconds.toFixed(1)} s against ${one.seconds.toFixed(1)} s`,
});
