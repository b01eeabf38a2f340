import type { Counter } from '../counting/counter.ts';
import { firstOf, SET_SIZE } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import { MINE, OPEN, SAFE, UNKNOWN } from '../knowledge/states.ts';

/**
 * Cells whose mines can swap places without changing any number outside them, provided that the
 * `walls` are mines. In such a layout no later move can tell the two apart: it is a 50/50.
 */
export interface Swap {
  readonly mines: readonly number[];
  readonly clear: readonly number[];
  readonly walls: readonly number[];
}

const MIN_CHANCE = 0.004;
const MAX_CHAIN = 16;

/** The pairs, 2×2 blocks and chains of pairs on the frontier that may well be 50/50s. */
export function likelySwaps(counter: Counter): Swap[] {
  const { field } = counter;
  const { state, stride, unknownAround } = field;
  const swaps: Swap[] = [];
  const add = (mines: number[], clear: number[], walls: number[] | undefined): void => {
    let chance = Math.min(counter.riskAt(mines[0]), counter.riskAt(clear[0]));
    for (const wall of walls ?? []) chance *= counter.riskAt(wall);
    if (walls && chance > MIN_CHANCE) swaps.push({ mines, clear, walls });
  };
  const unknownOf = (cells: number[]): number[] | undefined =>
    cells.some((cell) => state[cell] === OPEN || state[cell] === SAFE)
      ? undefined
      : cells.filter((cell) => state[cell] === UNKNOWN);

  const corners = new Set<number>();
  for (const { cells } of counter.components) {
    for (const cell of cells)
      corners
        .add(cell)
        .add(cell - 1)
        .add(cell - stride)
        .add(cell - stride - 1);
  }
  for (const cell of corners) {
    if (state[cell] !== UNKNOWN) continue;
    for (const along of [1, stride]) {
      if (state[cell + along] !== UNKNOWN) continue;
      const across = stride + 1 - along;
      const [near, far] = [cell - along, cell + 2 * along];
      add(
        [cell],
        [cell + along],
        unknownOf([near, far, near - across, near + across, far - across, far + across]),
      );
    }
    if (isBlock(field, cell)) {
      const [above, below] = [cell - stride, cell + 2 * stride];
      add(
        [cell, cell + stride + 1],
        [cell + 1, cell + stride],
        unknownOf([above - 1, above + 2, below - 1, below + 2]),
      );
    }
  }

  const chained = new Set<number>();
  for (const witness of field.numbers) {
    if (SET_SIZE[unknownAround[witness]] !== 2) continue;
    const first = witness + field.offsets[firstOf(unknownAround[witness])];
    if (chained.has(first)) continue;
    const [mines, clear] = chainFrom(field, first, chained);
    const cells = [...mines, ...clear];
    const top = Math.min(...cells);
    const span = Math.max(...cells) - top;
    const isListed = span === 1 || span === stride || (cells.length === 4 && span === stride + 1);
    if (mines.length === clear.length && !isListed && cells.length <= MAX_CHAIN) {
      add(mines, clear, unknownOf(seeingMoreOfOne(field, mines, clear)));
    }
  }
  return swaps;
}

/** Whether the 2×2 block with this top left cell is unknown. */
function isBlock({ unknownAround }: Field, cell: number): boolean {
  return (unknownAround[cell] & 0b11010000) === 0b11010000;
}

/** The two sides of a chain of cells in which each link is a witness with just two unknown cells. */
function chainFrom(field: Field, first: number, chained: Set<number>): number[][] {
  const { offsets, unknownAround, state } = field;
  const sides: number[][] = [[], []];
  const follow = (cell: number, side: number): void => {
    if (chained.has(cell) || sides[side].length > MAX_CHAIN) return;
    chained.add(cell);
    sides[side].push(cell);
    for (const offset of offsets) {
      const witness = cell + offset;
      if (state[witness] !== OPEN || SET_SIZE[unknownAround[witness]] !== 2) continue;
      for (let set = unknownAround[witness]; set > 0; set &= set - 1) {
        follow(witness + offsets[firstOf(set)], 1 - side);
      }
    }
  };
  follow(first, 0);
  return sides;
}

function seeingMoreOfOne({ offsets }: Field, mines: number[], clear: number[]): number[] {
  const balance = new Map<number, number>();
  for (const offset of offsets) {
    for (const cell of mines) balance.set(cell + offset, (balance.get(cell + offset) ?? 0) + 1);
    for (const cell of clear) balance.set(cell + offset, (balance.get(cell + offset) ?? 0) - 1);
  }
  return [...balance.keys()].filter(
    (cell) => balance.get(cell) !== 0 && !mines.includes(cell) && !clear.includes(cell),
  );
}

/** Takes one of a swap's two layouts to be true, unsettled. */
export function assume(field: Field, { mines, clear, walls }: Swap): void {
  for (const cell of [...mines, ...walls]) field.decide(cell, MINE);
  for (const cell of clear) field.decide(cell, SAFE);
}
