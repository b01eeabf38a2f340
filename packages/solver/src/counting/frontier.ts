import { firstOf } from '../knowledge/directions.ts';
import type { Field } from '../knowledge/field.ts';
import { Graph, type Component } from './graph.ts';
import { Sweep } from './sweep.ts';

const MAX_CACHED_EDGES = 30_000;

interface Cached {
  /** Each witness with its unknown neighbours and its need: all that the count depends on. */
  readonly signature: readonly number[];
  readonly component: Component;
}

/** Splits a field's witnesses into components, and remembers them: a move changes only a few. */
export class Frontier {
  readonly graph: Graph = new Graph();
  /** What the last `split` counted, the witnesses that it could not, and the steps that it took. */
  components: Component[] = [];
  uncounted: number[] = [];
  steps = 0;
  readonly #field: Field;
  readonly #sweep: Sweep;
  readonly #cache = new Map<number, Cached>();
  /** The number of the last flood that reached each cell. */
  readonly #reached: Float64Array;
  #flood = 0;

  constructor(field: Field) {
    this.#field = field;
    this.#sweep = new Sweep(field, this.graph);
    this.#reached = new Float64Array(field.state.length);
  }

  forget(): void {
    this.#cache.clear();
    this.graph.edgeCount = 0;
  }

  /** A remembered component is charged like a new one, so that history changes no result. */
  split(budget: number): void {
    if (this.graph.edgeCount > MAX_CACHED_EDGES) this.forget();
    const { numbers, unknownAround } = this.#field;
    const floodsBefore = this.#flood;
    this.components = [];
    this.uncounted = [];
    this.steps = 0;
    for (const number of numbers) {
      if (unknownAround[number] === 0 || this.#reached[number] > floodsBefore) continue;
      const witnesses = this.#connectedTo(number, Infinity);
      // Half is held back, so that one hard component does not starve the others.
      const allowed = (budget - this.steps) / 2;
      const component = this.#count(witnesses, allowed);
      this.steps += component ? edgesOf(component) : allowed;
      if (component) this.components.push(component);
      else for (const witness of witnesses) this.uncounted.push(witness);
    }
  }

  /** Covers the uncounted witnesses with small overlapping groups, each counted on its own. */
  forEachPiece(size: number, visit: (piece: Component) => void): void {
    const floodsBefore = this.#flood;
    const { edgeCount } = this.graph;
    for (const witness of this.uncounted) {
      if (this.#reached[witness] > floodsBefore) continue;
      visit(this.#sweep.run(this.#connectedTo(witness, size), Infinity) as Component);
      this.graph.edgeCount = edgeCount;
    }
  }

  /** Breadth first, so that the last witness is a far one. */
  #connectedTo(first: number, limit: number): number[] {
    const { offsets, unknownAround, openAround } = this.#field;
    const reached = this.#reached;
    const flood = (reached[first] = ++this.#flood);
    const witnesses = [first];
    for (let i = 0; i < witnesses.length; i++) {
      for (let cells = unknownAround[witnesses[i]]; cells > 0; cells &= cells - 1) {
        const cell = witnesses[i] + offsets[firstOf(cells)];
        if (reached[cell] === flood) continue;
        reached[cell] = flood;
        for (let set = openAround[cell]; set > 0; set &= set - 1) {
          const witness = cell + offsets[firstOf(set)];
          if (reached[witness] === flood) continue;
          if (witnesses.length >= limit) return witnesses;
          reached[witness] = flood;
          witnesses.push(witness);
        }
      }
    }
    return witnesses;
  }

  #count(witnesses: number[], maxEdges: number): Component | undefined {
    let hash = 0;
    for (const witness of witnesses)
      hash = Math.imul(hash ^ this.#describe(witness), 0x9e3779b1) ^ (hash >>> 15);
    const key = hash >>> 2;
    const cached = this.#cache.get(key);
    if (cached && this.#matches(cached.signature, witnesses)) {
      return edgesOf(cached.component) > maxEdges ? undefined : cached.component;
    }
    const component = this.#sweep.run(witnesses, maxEdges);
    if (component) {
      this.#cache.set(key, { signature: witnesses.map((cell) => this.#describe(cell)), component });
    }
    return component;
  }

  #matches(signature: readonly number[], witnesses: readonly number[]): boolean {
    if (signature.length !== witnesses.length) return false;
    for (let i = 0; i < signature.length; i++) {
      if (signature[i] !== this.#describe(witnesses[i])) return false;
    }
    return true;
  }

  #describe(witness: number): number {
    return (witness << 11) | (this.#field.unknownAround[witness] << 3) | this.#field.need(witness);
  }
}

function edgesOf({ edgeBounds }: Component): number {
  return edgeBounds[edgeBounds.length - 1] - edgeBounds[0];
}
