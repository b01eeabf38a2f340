import {
  fromPair,
  Grid,
  RandomGridGenerator,
  type Cell,
  type GridGenerator,
} from '@minesweeper/core';
import type { Match } from '../match.ts';

/** Gives the board of the game with this index, which depends on no other game. */
export type Dealer = (index: number) => Grid | GridGenerator;

/** `offTheClock` runs the slow work of making a no-guess board, which is no bot's time. */
export function dealerOf(match: Match, _offTheClock: (work: () => Grid) => Grid): Dealer {
  const { spec, seed, layout } = match;
  if (layout) {
    const grid = Grid.fromMines(spec.width, spec.height, layout.mines.map(fromPair));
    return () => grid;
  }
  const random = new RandomGridGenerator(spec, seed);
  return (index) => ({
    spec,
    next: (keepClear?: readonly Cell[]) => random.gridAt(index, keepClear),
  });
}
