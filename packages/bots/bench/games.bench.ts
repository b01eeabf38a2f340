// What the search costs: Expert games by `best`, against the same boards played by `safest`.
import { Game, LEVELS, RandomGridGenerator, type Player } from '@minesweeper/core';
import { report, timeInTurn } from '@minesweeper/testing/bench';
import { createBot } from '../src/index.ts';

const GAMES = 300;
const generator = new RandomGridGenerator(LEVELS.expert, 'bench');
const grids = Array.from({ length: GAMES }, () => generator.next([{ x: 0, y: 0 }]));

async function playAll(bot: Player): Promise<void> {
  for (const grid of grids) await new Game(grid, bot).play();
}

// Each round has a new bot, since one that had met these boards would remember its first guesses.
const rivals = [
  { what: 'best at effort 0.25', effort: 0.25 },
  { what: 'best', effort: 1 },
];
const safest = createBot('safest');
const [baseMs, ...times] = await timeInTurn(
  3,
  () => playAll(safest),
  ...rivals.map(
    ({ effort }) =>
      () =>
        playAll(createBot('best', { effort })),
  ),
);
rivals.forEach(({ what }, i) => {
  const detail = `${(times[i] / GAMES).toFixed(2)} ms against ${(baseMs / GAMES).toFixed(2)} ms`;
  report({
    what: `An Expert game by ${what}, against safest`,
    value: times[i] / baseMs,
    unit: '×',
    detail,
  });
});
