import { cellOfIndex, HIDDEN, specOf, toPair, type CellPair } from '@minesweeper/core';
import { readClues, TOTAL, type Clue } from '../proof/clue.ts';
import { Prover } from '../proof/prover.ts';
import { parsePuzzleCode } from './puzzle-code.ts';
import type { Situation } from './situation.ts';

/**
 * The mines of a layout that fits every number and the total, and has a mine on `cell`. It differs
 * from the true layout in no more cells than it must, so that it is easy to check by eye. Undefined
 * if the cell is safe, or if the position is too tangled to search.
 */
export function counterExample(code: string, [x, y]: CellPair): CellPair[] | undefined {
  const situation = parsePuzzleCode(code);
  const { width } = situation.grid;
  return layoutWithMineAt(situation, y * width + x)?.map((cell) =>
    toPair(cellOfIndex(cell, width)),
  );
}

function layoutWithMineAt({ grid, codes }: Situation, cell: number): number[] | undefined {
  const isMine = (at: number): boolean => grid.isMineAtIndex(at);
  const hidden = [...codes.keys()].filter((at) => codes[at] >= HIDDEN);
  if (isMine(cell)) return hidden.filter(isMine);

  const clues = readClues(specOf(grid), codes);
  const total: Clue = { at: TOTAL, need: grid.mineCount, cells: hidden, known: [] };
  const prover = new Prover();
  // With every other cell held as it truly is, can these be changed to make room for the mine?
  const makeRoom = (free: readonly Clue[]): boolean => {
    const loose = new Set([cell, ...free.map(({ at }) => at)]);
    const within = (clue: Clue): Clue => {
      const cells = clue.cells.filter((at) => loose.has(at));
      return { ...clue, cells, need: cells.filter(isMine).length };
    };
    const touched = clues.map(within).filter(({ cells }) => cells.length > 0);
    const left = within(total);
    return (((prover.totalsIf(touched, cell, true, left) ?? 0n) >> BigInt(left.need)) & 1n) === 1n;
  };

  const distance = (at: number): number =>
    Math.hypot(
      (at % grid.width) - (cell % grid.width),
      Math.floor(at / grid.width) - Math.floor(cell / grid.width),
    );
  const others = hidden
    .filter((at) => at !== cell)
    .sort((a, b) => distance(a) - distance(b))
    .map((at): Clue => ({ at, need: Number(isMine(at)), cells: [at], known: [] }));
  if (!makeRoom(others)) return undefined;
  // When no cell can be spared from those that are free to change, every one of them does change.
  const changed = new Set([cell, ...prover.irreducible(others, makeRoom).map(({ at }) => at)]);
  return prover.isSpent ? undefined : hidden.filter((at) => isMine(at) !== changed.has(at));
}
