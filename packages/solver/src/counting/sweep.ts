import { firstOf, inSquare, SET_SIZE } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import type { Component, Graph } from './graph.ts';
import { Layers, SLOTS } from './layers.ts';

// Leaves room in a double to multiply by the smallest weight that is kept.
const MAX_LAYOUTS = 1e160;

/** Counts a component's layouts box by box, in an order that keeps few witnesses half swept. */
export class Sweep {
  readonly #field: Field;
  readonly #graph: Graph;
  readonly #layers = new Layers();
  /** For a cell not yet swept: the set of its witnesses. */
  readonly #seenBy: Uint8Array;
  /** For a witness: how many of its cells are not yet swept, and its slot in the keys. */
  readonly #room: Uint8Array;
  readonly #slotOf: Uint8Array;
  readonly #inSlot = new Int32Array(SLOTS);
  #usedSlots = 0;

  constructor(field: Field, graph: Graph) {
    this.#field = field;
    this.#graph = graph;
    this.#seenBy = new Uint8Array(field.state.length);
    this.#room = new Uint8Array(field.state.length);
    this.#slotOf = new Uint8Array(field.state.length);
  }

  /** The witnesses are connected, and the last lies at an end. Undefined if it takes more edges. */
  run(witnesses: readonly number[], maxEdges: number): Component | undefined {
    const { offsets, unknownAround } = this.#field;
    const graph = this.#graph;
    const seenBy = this.#seenBy;
    const cells: number[] = [];
    const boxSizes: number[] = [];
    const edgeBounds = [graph.edgeCount];
    this.#begin(witnesses);

    for (let witness = witnesses[witnesses.length - 1]; witness > 0; witness = this.#next()) {
      for (let set = unknownAround[witness]; set > 0; set &= set - 1) {
        const seen = seenBy[witness + offsets[firstOf(set)]];
        if (seen === 0) continue;
        const size = this.#takeBox(witness, set, cells);
        if (
          !this.#addBox(cells[cells.length - size], seen, size) ||
          graph.edgeCount - edgeBounds[0] > maxEdges
        ) {
          this.#abandon(witnesses, edgeBounds[0]);
          return undefined;
        }
        boxSizes.push(size);
        edgeBounds.push(graph.edgeCount);
      }
    }
    return this.#finish(cells, boxSizes, edgeBounds);
  }

  #begin(witnesses: readonly number[]): void {
    const { offsets, unknownAround } = this.#field;
    for (const witness of witnesses) {
      this.#room[witness] = SET_SIZE[unknownAround[witness]];
      for (let set = unknownAround[witness]; set > 0; set &= set - 1) {
        const direction = firstOf(set);
        this.#seenBy[witness + offsets[direction]] |= 128 >> direction;
      }
    }
    this.#usedSlots = 0;
    this.#layers.begin();
  }

  /** The half-swept witness that is nearest to done, or 0. */
  #next(): number {
    const room = this.#room;
    let best = 0;
    for (let slots = this.#usedSlots; slots > 0; slots &= slots - 1) {
      const witness = this.#inSlot[firstOf(slots)];
      if (best === 0 || room[witness] < room[best]) best = witness;
    }
    return best;
  }

  /** Lists the first of a witness's cells and those that share its box. Returns how many. */
  #takeBox(witness: number, among: number, cells: number[]): number {
    const { offsets } = this.#field;
    const seenBy = this.#seenBy;
    const box = inSquare(seenBy[witness + offsets[firstOf(among)]], firstOf(among));
    const before = cells.length;
    for (let set = among; set > 0; set &= set - 1) {
      const direction = firstOf(set);
      const cell = witness + offsets[direction];
      if (inSquare(seenBy[cell], direction) !== box) continue;
      seenBy[cell] = 0;
      cells.push(cell);
    }
    return cells.length - before;
  }

  /** False if the sweep has grown too wide for a key. */
  #addBox(cell: number, witnesses: number, size: number): boolean {
    const field = this.#field;
    const room = this.#room;
    let finished = 0;
    let fits = true;
    for (let set = witnesses; set > 0; set &= set - 1) {
      const witness = cell + field.offsets[firstOf(set)];
      const isNew = room[witness] === SET_SIZE[field.unknownAround[witness]];
      const slot = isNew ? firstOf(~this.#usedSlots) : this.#slotOf[witness];
      if (slot >= SLOTS) {
        fits = false;
        break;
      }
      this.#usedSlots |= 1 << slot;
      this.#slotOf[witness] = slot;
      this.#inSlot[slot] = witness;
      room[witness] -= size;
      if (room[witness] === 0) finished |= 1 << slot;
      this.#layers.touch(slot, room[witness], isNew ? field.need(witness) : 0);
    }
    this.#usedSlots ^= finished;
    this.#layers.addBox(size, this.#graph);
    return fits;
  }

  #abandon(witnesses: readonly number[], firstEdge: number): void {
    this.#graph.edgeCount = firstEdge;
    for (const witness of witnesses) {
      for (const offset of this.#field.offsets) this.#seenBy[witness + offset] = 0;
    }
  }

  // No witness is left half swept, so the last layer has one node for each number of mines.
  #finish(cells: number[], boxSizes: number[], edgeBounds: number[]): Component | undefined {
    const layers = this.#layers;
    const { first, count: nodeCount, ways } = layers;
    let least = cells.length;
    let most = -1;
    let layouts = 0;
    for (let node = first; node < nodeCount; node++) {
      least = Math.min(least, layers.minesOf(node));
      most = Math.max(most, layers.minesOf(node));
      layouts += ways[node];
    }
    if (layouts > MAX_LAYOUTS) return undefined;
    const shares: number[] = [];
    const ends: number[] = [];
    for (let mines = least; mines <= most; mines++) {
      let node = first;
      while (node < nodeCount && layers.minesOf(node) !== mines) node++;
      shares.push(node < nodeCount ? ways[node] / layouts : 0);
      ends.push(node);
    }
    return { cells, boxSizes, edgeBounds, nodeCount, least, shares, ends, layouts };
  }
}
