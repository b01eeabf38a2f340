/**
 * Witnesses that share unknown cells, and all the ways to satisfy them. A box is a group of cells
 * that touch the same witnesses, so that only its number of mines matters.
 */
export interface Component {
  /** The unknown cells, box after box. */
  readonly cells: readonly number[];
  readonly boxSizes: readonly number[];
  /** Box i has the graph's edges from `edgeBounds[i]` up to `edgeBounds[i + 1]`. */
  readonly edgeBounds: readonly number[];
  readonly nodeCount: number;
  /** The fewest mines that it can hold. The two lists below start there. */
  readonly least: number;
  /** The share of its layouts with each number of mines. Empty if it has no layout. */
  readonly shares: readonly number[];
  /** The node in which those layouts end. */
  readonly ends: readonly number[];
  readonly layouts: number;
}

/** `CHOOSE[9 * n + k]` ways to put k mines in n cells. */
export const CHOOSE: Float64Array = new Float64Array(81);
for (let i = 0; i < 81; i++)
  CHOOSE[i] = i % 9 === 0 ? 1 : i < 9 ? 0 : CHOOSE[i - 9] + CHOOSE[i - 10];

const ALMOST_ONE = 1 - Number.EPSILON;

/** The chance of a mine from two weights. Rounding never makes it 0 or 1: those are proofs. */
export function riskOf(mine: number, clear: number): number {
  return clear > 0 ? Math.min(mine / (mine + clear), ALMOST_ONE) : 1;
}

/**
 * The layouts of components, as paths: an edge puts some mines in a box, and leads from one
 * node of partial layouts to the next. All components share these arrays, to spare allocation.
 */
export class Graph {
  edgeCount = 0;
  /** Two words an edge: the node it leaves; then 16 × the node it enters, plus its mines. */
  links = new Int32Array(512);
  /** How many partial layouts run through each edge. */
  ways = new Float64Array(256);
  #onward = new Float64Array(256);

  reserve(edges: number): void {
    if (this.edgeCount + edges <= this.ways.length) return;
    const { links, ways } = this;
    this.ways = new Float64Array(2 * (this.edgeCount + edges));
    this.links = new Int32Array(2 * this.ways.length);
    this.ways.set(ways);
    this.links.set(links);
  }

  /**
   * Writes the risk of each of a component's cells, in one backward pass. `worth[k]` is how much
   * the rest of the board favours a layout with `least + k` mines.
   */
  weigh(component: Component, worth: ArrayLike<number>, risks: Float64Array): void {
    const { cells, boxSizes, edgeBounds, ends, shares, nodeCount } = component;
    const { links, ways } = this;
    if (this.#onward.length < nodeCount) this.#onward = new Float64Array(2 * nodeCount);
    const onward = this.#onward;
    for (let node = 0; node < nodeCount; node++) onward[node] = 0;
    for (let k = 0; k < ends.length; k++) if (shares[k] > 0) onward[ends[k]] = worth[k];

    for (let box = boxSizes.length - 1, next = cells.length; box >= 0; box--) {
      const size = boxSizes[box];
      let mine = 0;
      let clear = 0;
      for (let edge = edgeBounds[box], end = edgeBounds[box + 1]; edge < end; edge++) {
        const link = links[2 * edge + 1];
        const mines = link & 15;
        const after = onward[link >> 4];
        onward[links[2 * edge]] += CHOOSE[9 * size + mines] * after;
        mine += ways[edge] * after * mines;
        clear += ways[edge] * after * (size - mines);
      }
      const risk = riskOf(mine, clear);
      for (let i = 0; i < size; i++) risks[cells[--next]] = risk;
    }
  }
}
