// Guesses that no move elsewhere could have made safer. `risk` must be exact.
import { HIDDEN, neighbourIndices, type BoardSpec } from '@minesweeper/core';

/**
 * Whether a cell is part of a 50/50 that nothing will ever settle: a group of cells with two
 * layouts, of equally many mines, that look the same from every cell that can be opened.
 */
export function isCoinToss(
  spec: BoardSpec,
  codes: Uint8Array,
  risk: ArrayLike<number>,
  cell: number,
): boolean {
  const isUndecided = (each: number): boolean => risk[each] > 0 && risk[each] < 1;
  const around = (each: number): number[] => indicesAround(spec, each);
  if (Math.abs(risk[cell] - 0.5) > 1e-9) return false;

  // Cells of one sign are mines together: a number with two undecided cells has its mine in one.
  const signs = new Map([[cell, 1]]);
  const left = [...codes.keys()].filter(isUndecided);
  if (left.length === 2) signs.set(left[0] + left[1] - cell, -1);
  for (const [member, sign] of signs) {
    for (const number of around(member).filter((each) => codes[each] < HIDDEN)) {
      const others = around(number).filter((each) => each !== member && isUndecided(each));
      if (others.length === 1) signs.set(others[0], -sign);
    }
  }

  const isBalanced = (cells: number[]): boolean =>
    cells.reduce((sum, each) => sum + (signs.get(each) ?? 0), 0) === 0;
  const members = [...signs.keys()];
  const onlookers = members
    .flatMap(around)
    .filter((each) => !signs.has(each) && (codes[each] < HIDDEN || risk[each] < 1));
  return isBalanced(members) && onlookers.every((each) => isBalanced(around(each)));
}

/** Whether a cell is in a pocket that is walled in by numbers and mines, and holds a known count. */
export function isSealedIn(
  spec: BoardSpec,
  codes: Uint8Array,
  risk: ArrayLike<number>,
  cell: number,
): boolean {
  const pocket = new Set([cell]);
  let mines = 0;
  for (const member of pocket) {
    const around = indicesAround(spec, member);
    const numbers = around.filter((each) => codes[each] < HIDDEN);
    if (numbers.length === 0) return false;
    mines += risk[member];
    for (const each of [...around, ...numbers.flatMap((number) => indicesAround(spec, number))])
      if (risk[each] > 0 && risk[each] < 1) pocket.add(each);
  }
  return Math.abs(mines - Math.round(mines)) < 1e-9;
}

function indicesAround(spec: BoardSpec, cell: number): number[] {
  const out = new Int32Array(8);
  return [...out.subarray(0, neighbourIndices(spec, cell, out))];
}
