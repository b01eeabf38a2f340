import { LEVELS } from '@minesweeper/core';
import { reportRatio, timeInTurn } from '@minesweeper/testing/bench';
import { addGames, emptyTally, reviewGame } from '../src/index.ts';
import { randomOrderWin, simulatedGame } from '../test/simulated-player.ts';

console.log('The review of a win whose safe cells were opened in random order');
for (const density of [0.12, 0.16, 0.2]) {
  const games = [50, 100].map((side) =>
    randomOrderWin({ width: side, height: side, mines: side * side * density }, 'review bench'),
  );
  const [smallMs, largeMs] = await timeInTurn(3, ...games.map((game) => () => reviewGame(game)));
  reportRatio(`100×100 against 50×50, with ${density * 100}% mines`, largeMs, smallMs);
}

const games = Array.from({ length: 200 }, (_, index) =>
  simulatedGame(LEVELS.expert, 'review bench', index),
);
const [reviewMs, insightsMs] = await timeInTurn(
  3,
  () => games.map((game) => reviewGame(game)),
  () => addGames(emptyTally(), games),
);
console.log('The insights of 200 Expert games in memory');
reportRatio('against their reviews', insightsMs, reviewMs, 1.5);
