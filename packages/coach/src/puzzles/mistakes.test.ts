import {
  Command,
  Game,
  LEVELS,
  Player,
  RandomGridGenerator,
  seededRandom,
  type BoardView,
} from '@minesweeper/core';
import { analyse } from '@minesweeper/solver';
import { expect, it } from 'vitest';
import { mistakesIn, puzzleByCode, reviewGame } from '../index.ts';
import { isMistake } from '../review/judge-game.ts';

/** Opens any hidden cell now and then, and whenever it has to guess. */
class Careless extends Player {
  readonly #random = seededRandom('careless');

  nextCommand(view: BoardView): Command {
    const { safe } = analyse(view.toPosition(), { effort: 0 });
    if (safe.length > 0 && this.#random(40) > 0) return Command.open(...safe[0]);
    const hidden = view.cells().filter(({ x, y }) => view.cellAt(x, y) === 'hidden');
    const { x, y } = hidden[this.#random(hidden.length)];
    return Command.open(x, y);
  }
}

it('makes a puzzle of every error, nearly always a small one, with the same kind of task', async () => {
  const generator = new RandomGridGenerator(LEVELS.expert, 'mistakes');
  const player = new Careless();
  const sides: number[] = [];
  for (let game = 0; game < 16; game++) {
    const { record } = await new Game(generator, player).play();
    const review = reviewGame(record);
    const errors = review.moves.filter(isMistake);
    const found = mistakesIn(record, review);
    expect(found.map(({ index }) => index)).toEqual(errors.map(({ index }) => index));
    found.forEach(({ code }, i) => {
      const puzzle = puzzleByCode(code);
      expect(puzzle.safe.length > 0).toBe(errors[i].bestRisk === 0);
      sides.push(Math.max(puzzle.width, puzzle.height));
    });
  }
  expect(sides.length).toBeGreaterThan(20);
  expect(sides.filter((side) => side <= 9).length / sides.length).toBeGreaterThan(0.8);
});
