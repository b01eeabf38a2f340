import { fromPair, Grid, RandomGridGenerator, type GridGenerator } from '@minesweeper/core';
import { NoGuessGenerator } from '@minesweeper/coach';
import type { Match } from '../match.ts';

/** Gives the board of the game with this index, which depends on no other game. */
export type Dealer = (index: number) => Grid | GridGenerator;

/** `offTheClock` runs the search for a no-guess board, which is no bot's time. */
export function dealerOf(match: Match, offTheClock: (work: () => Grid) => Grid): Dealer {
  const { spec, rules, seed, layout } = match;
  if (layout) {
    const grid = Grid.fromMines(spec.width, spec.height, layout.mines.map(fromPair));
    return () => grid;
  }
  if (rules.noGuess) {
    const solvable = new NoGuessGenerator(spec, seed, rules.grade);
    return (index) => ({ spec, next: (clear) => offTheClock(() => solvable.gridAt(index, clear)) });
  }
  const random = new RandomGridGenerator(spec, seed);
  return (index) => ({ spec, next: (clear) => random.gridAt(index, clear) });
}
