import { cluesByCell, linkedTo, type Clue } from './clue.ts';

const MAX_STEPS = 600_000;

/**
 * Decides what a chosen few clues prove, which the solver, seeing whole positions, cannot be asked.
 * Once its steps are spent it proves nothing more.
 */
export class Prover {
  #steps = MAX_STEPS;

  get isSpent(): boolean {
    return this.#steps < 0;
  }

  /** A subset that still `suffices`, and from which no clue can be dropped. Later ones go first. */
  irreducible(clues: readonly Clue[], suffices: (subset: Clue[]) => boolean): Clue[] {
    const kept = new Set(clues);
    const drop = (part: readonly Clue[]): void => {
      if (part.length === 0 || this.isSpent) return;
      part.forEach((clue) => kept.delete(clue));
      if (suffices([...kept])) return;
      part.forEach((clue) => kept.add(clue));
      if (part.length === 1) return;
      drop(part.slice(part.length >> 1));
      drop(part.slice(0, part.length >> 1));
    };
    drop(clues);
    return clues.filter((clue) => kept.has(clue));
  }

  /** Whether the clues force the cell to be a mine, or safe; with `total`, helped by the count. */
  proves(clues: readonly Clue[], cell: number, mine: boolean, total?: Clue): boolean {
    const range = this.totalsIf(clues, cell, !mine, total);
    return range !== undefined && ((range >> BigInt(total?.need ?? 0)) & 1n) === 0n;
  }

  /**
   * Bit n is set if the cells of `total` can hold n mines when `cell` is as supposed. Without a
   * total, bit 0 says whether the supposition fits at all. Undefined when out of steps.
   */
  totalsIf(clues: readonly Clue[], cell: number, mine: boolean, total?: Clue): bigint | undefined {
    if (this.isSpent) return undefined;
    const all = [{ at: cell, need: Number(mine), cells: [cell], known: [] }, ...clues];
    const byCell = cluesByCell(all);
    this.#steps -= all.length;
    const order = new Set<number>();
    for (const { cells } of total ? all : [all[0]]) {
      if (order.has(cells[0])) continue;
      for (const clue of linkedTo(cells[0], byCell)) clue.cells.forEach((next) => order.add(next));
    }
    let totals = this.#sweep(order, byCell, total ? 1n : 0n);
    if (totals === undefined || !total) return totals;
    // Each cell that no clue touches may add a mine; doubling covers them all in few shifts.
    for (let free = total.cells.length - order.size, span = 1; free > 0; free -= span, span *= 2) {
      totals |= totals << BigInt(Math.min(span, free));
    }
    return totals;
  }

  // Decides the cells in turn. Layouts merge when they have given the same number of mines to
  // every clue that is still open; a state packs those numbers four bits each.
  #sweep(order: Set<number>, byCell: Map<number, Clue[]>, shift: bigint): bigint | undefined {
    const open = new Map<Clue, { need: number; left: number; slot: bigint }>();
    const freeSlots: bigint[] = [];
    let states = new Map([[0n, 1n]]);
    for (const cell of order) {
      let [added, kept] = [0n, -1n];
      const touched = (byCell.get(cell) ?? []).map((clue) => {
        const entry = open.get(clue) ?? {
          need: clue.need,
          left: clue.cells.length,
          slot: freeSlots.pop() ?? BigInt(4 * open.size),
        };
        open.set(clue, entry);
        added += 1n << entry.slot;
        if (--entry.left === 0) kept &= ~(15n << entry.slot);
        return entry;
      });
      const next = new Map<bigint, bigint>();
      const offer = (state: bigint, totals: bigint): void => {
        for (const { need, left, slot } of touched) {
          const missing = need - Number((state >> slot) & 15n);
          if (missing < 0 || missing > left) return;
        }
        next.set(state & kept, (next.get(state & kept) ?? 0n) | totals);
      };
      for (const [state, totals] of states) {
        offer(state, totals);
        offer(state + added, totals << shift);
      }
      // Long rows of bits cost more to shift.
      this.#steps -= states.size * (1 + (order.size >> 11));
      if (this.isSpent) return undefined;
      if (next.size === 0) return 0n;
      states = next;
      for (const { left, slot } of touched) if (left === 0) freeSlots.push(slot);
      byCell.get(cell)?.forEach((clue, i) => touched[i].left === 0 && open.delete(clue));
    }
    return states.get(0n);
  }
}
