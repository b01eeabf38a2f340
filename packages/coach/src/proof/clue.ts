import { HIDDEN, neighbourIndices, type BoardSpec } from '@minesweeper/core';

/** The `at` of the clue that the board's mine total gives. */
export const TOTAL = -1;

/** What a number says: `need` of `cells` are mines. Cells are row-major indices. */
export interface Clue {
  readonly at: number;
  readonly need: number;
  readonly cells: readonly number[];
  /** Its neighbours that are known to be mines, and so are in neither `cells` nor `need`. */
  readonly known: readonly number[];
}

/** A clue for each number that has hidden neighbours. Flags count as hidden. */
export function readClues(spec: BoardSpec, codes: Uint8Array): Clue[] {
  const clues: Clue[] = [];
  const around = new Int32Array(8);
  codes.forEach((need, at) => {
    if (need >= HIDDEN) return;
    const cells: number[] = [];
    for (let i = 0, count = neighbourIndices(spec, at, around); i < count; i++) {
      if (codes[around[i]] >= HIDDEN) cells.push(around[i]);
    }
    if (cells.length > 0) clues.push({ at, need, cells, known: [] });
  });
  return clues;
}

export function totalClue({ mines }: BoardSpec, codes: Uint8Array): Clue {
  const cells = [...codes.keys()].filter((cell) => codes[cell] >= HIDDEN);
  return { at: TOTAL, need: mines, cells, known: [] };
}

/** What is left of a clue once the known mines are taken off. */
export function reduced(clue: Clue, isKnown: (cell: number) => boolean): Clue {
  const known = clue.cells.filter(isKnown);
  const cells = clue.cells.filter((cell) => !isKnown(cell));
  return { at: clue.at, need: clue.need - known.length, cells, known };
}

/** The clues that speak of each cell. */
export function cluesByCell(clues: readonly Clue[]): Map<number, Clue[]> {
  const byCell = new Map<number, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.cells) {
      if (!byCell.get(cell)?.push(clue)) byCell.set(cell, [clue]);
    }
  }
  return byCell;
}

/** The clues that shared cells link to `cell`, nearest first, and no more than `most`. */
export function linkedTo(
  cell: number,
  byCell: ReadonlyMap<number, readonly Clue[]>,
  most: number = Infinity,
): Clue[] {
  const linked = new Set(byCell.get(cell));
  for (const clue of linked) {
    if (linked.size >= most) return [...linked].slice(0, most);
    for (const shared of clue.cells) byCell.get(shared)?.forEach((next) => linked.add(next));
  }
  return [...linked];
}
