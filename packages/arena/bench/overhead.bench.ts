import { createBot } from '@minesweeper/bots';
import { Game, LEVELS, RandomGridGenerator } from '@minesweeper/core';
import { builtCommand } from '@minesweeper/testing';
import { reportRatio, runNode, timeInTurn } from '@minesweeper/testing/bench';

const GAMES = 60_000;

function arena(games: number): void {
  runNode([builtCommand, 'arena', '--bot', 'safest', '--threads', '1', '--games', String(games)]);
}

async function plainLoop(): Promise<void> {
  const generator = new RandomGridGenerator(LEVELS.beginner, 'arena');
  const player = createBot('safest');
  for (let i = 0; i < GAMES; i++) {
    await new Game(generator, player, { rules: { firstMove: 'safe' } }).play();
  }
}

const [whole, startUp, plain] = await timeInTurn(
  3,
  () => arena(GAMES),
  () => arena(1),
  plainLoop,
);
reportRatio('Beginner games in the arena, against a plain loop', whole - startUp, plain);
