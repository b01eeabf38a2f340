import { Grid, type GameRecord } from '@minesweeper/core';
import fc from 'fast-check';
import { playedGame } from './games.ts';

export const SEEDED = { seed: 8, numRuns: 100 };

/** Of any density, and wide enough for two-letter column labels. */
export const anyGrid: fc.Arbitrary<Grid> = fc
  .tuple(fc.integer({ min: 2, max: 56 }), fc.integer({ min: 2, max: 13 }))
  .chain(([width, height]) => {
    const cells = Array.from({ length: width * height }, (_, index) => index);
    return fc
      .subarray(cells, { minLength: 1, maxLength: cells.length - 1 })
      .map((mines) => Grid.fromIndices(width, height, mines));
  });

/** Won, lost or unfinished, with wasted clicks. */
export function anyGame(pathSteps: number): fc.Arbitrary<GameRecord> {
  const side = fc.integer({ min: 2, max: 12 });
  return fc
    .tuple(side, side, fc.nat(30), fc.nat(12), fc.nat(150), fc.nat())
    .map(([width, height, percent, carelessness, maxClicks, seed]) => {
      const mines = Math.max(1, Math.floor((width * height * percent) / 100));
      return playedGame({ width, height, mines }, `${seed}`, {
        carelessness,
        maxClicks,
        pathSteps,
      });
    });
}

/** What must survive in every replay format. */
export function playOf({ id, width, height, mines, moves, clicks, outcome, timeMs }: GameRecord) {
  return { id, width, height, mines, moves, clicks, outcome, timeMs };
}

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** A grid keeps its cells private, so `toEqual` alone would not see them. */
export function drawn(grid: Grid): string[] {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (grid.isMine(x, y) ? 'm' : '.')).join(''),
  );
}
