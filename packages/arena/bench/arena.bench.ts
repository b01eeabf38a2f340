import { createBot } from '@minesweeper/bots';
import { Game, LEVELS, RandomGridGenerator } from '@minesweeper/core';
import { builtCommand } from '@minesweeper/testing';
import { report, reportRatio, runNode, timeInTurn } from '@minesweeper/testing/bench';

function arena(words: string): { wins: number; cpuMsPerGame: number } {
  return JSON.parse(runNode([builtCommand, 'arena', '--json', ...words.split(' ')]));
}

async function plainLoop(games: number): Promise<void> {
  const generator = new RandomGridGenerator(LEVELS.beginner, 'arena');
  const player = createBot('safest');
  for (let i = 0; i < games; i++) {
    await new Game(generator, player, { rules: { firstMove: 'safe' } }).play();
  }
}

const QUICK_GAMES = 40_000;
const [whole, startUp, plain] = await timeInTurn(
  1,
  () => arena(`--bot safest --games ${QUICK_GAMES} --threads 1`),
  () => arena('--bot safest --games 1'),
  () => plainLoop(QUICK_GAMES),
);
reportRatio('Beginner games in the arena, against a plain loop', whole - startUp, plain);

// Whole commands, start-up and warm-up included, of about 12 s on one thread on any machine.
const EXPERT = '--bot best --preset expert';
const games = Math.round(12_000 / arena(`${EXPERT} --games 400 --threads 1`).cpuMsPerGame);
const [one, two] = [1, 2].map((threads) => {
  const began = performance.now();
  const { wins } = arena(`${EXPERT} --games ${games} --threads ${threads}`);
  return { wins, seconds: (performance.now() - began) / 1000 };
});
if (one.wins !== two.wins) throw new Error('The wins depend on the number of threads.');
report({
  what: 'Arena speed on two threads, against one',
  value: one.seconds / two.seconds,
  unit: '×',
  atLeast: 1.8,
  detail: `${games} Expert games in ${two.seconds.toFixed(1)} s against ${one.seconds.toFixed(1)} s`,
});
