import { CHOOSE, type Graph } from './graph.ts';

/** A witness needs at most 7 mines, which is 3 bits; a node's key is two words of ten such slots. */
export const SLOTS = 20;
const SLOTS_PER_WORD = 10;

// The words of a node.
const LOW = 0;
const HIGH = 1;
const MINES = 2;
const BUCKET = 3;
const SAME_BUCKET = 4;
const WORDS = 5;

const BUCKETS = 1 << 16;

/**
 * Builds a component's graph, one layer of nodes for each box. A node stands for all partial
 * layouts that have used as many mines and leave each half-swept witness the same need, so the
 * cost follows the width of the sweep, not the number of layouts.
 */
export class Layers {
  /** The last layer is the nodes from `first` up to `count`. */
  first = 0;
  count = 0;
  /** How many partial layouts each node stands for. */
  ways = new Float64Array(64);
  #nodes = new Int32Array(64 * WORDS);
  readonly #buckets = new Int32Array(BUCKETS);
  // The witnesses of the next box: their slots, and how many cells each has after that box.
  readonly #slots = new Int32Array(8);
  readonly #rooms = new Int32Array(8);
  #witnessCount = 0;
  // To add to a key: the needs of witnesses that are new, and one in each slot of the next box.
  readonly #entering = new Int32Array(2);
  readonly #unit = new Int32Array(2);

  begin(): void {
    this.first = this.#nodes[LOW] = this.#nodes[HIGH] = this.#nodes[MINES] = 0;
    this.count = this.ways[0] = 1;
  }

  minesOf(node: number): number {
    return this.#nodes[node * WORDS + MINES];
  }

  /** Names a witness of the next box. `newNeed` is 0 if an earlier box has touched it. */
  touch(slot: number, room: number, newNeed: number): void {
    const word = slot < SLOTS_PER_WORD ? LOW : HIGH;
    const shift = 3 * (slot - word * SLOTS_PER_WORD);
    this.#entering[word] += newNeed << shift;
    this.#unit[word] += 1 << shift;
    this.#slots[this.#witnessCount] = 32 * word + shift;
    this.#rooms[this.#witnessCount++] = room;
  }

  /** Fills a box in every way that its witnesses allow. */
  addBox(size: number, graph: Graph): void {
    const { first, count: end } = this;
    this.#reserve((end - first) * (size + 1));
    graph.reserve((end - first) * (size + 1));
    const nodes = this.#nodes;
    const slots = this.#slots;
    const rooms = this.#rooms;
    const witnessCount = this.#witnessCount;
    const entering = this.#entering;
    const unit = this.#unit;
    const { links, ways: edgeWays } = graph;
    const { ways } = this;
    const bucketShift = Math.max(16, Math.clz32(end - first) - 3);
    let edge = graph.edgeCount;
    this.first = end;

    for (let from = first; from < end; from++) {
      const low = nodes[from * WORDS + LOW] + entering[LOW];
      const high = nodes[from * WORDS + HIGH] + entering[HIGH];
      const used = nodes[from * WORDS + MINES];
      let least = 0;
      let most = size;
      for (let i = 0; i < witnessCount; i++) {
        const need = ((slots[i] < 32 ? low : high) >> (slots[i] & 31)) & 7;
        most = Math.min(most, need);
        least = Math.max(least, need - rooms[i]);
      }
      for (let k = least; k <= most; k++) {
        const to = this.#nodeFor(low - k * unit[LOW], high - k * unit[HIGH], used + k, bucketShift);
        links[2 * edge] = from;
        links[2 * edge + 1] = (to << 4) | k;
        ways[to] += edgeWays[edge++] = ways[from] * CHOOSE[9 * size + k];
      }
    }
    graph.edgeCount = edge;
    this.#witnessCount = entering[LOW] = entering[HIGH] = unit[LOW] = unit[HIGH] = 0;
  }

  #nodeFor(low: number, high: number, mines: number, bucketShift: number): number {
    const nodes = this.#nodes;
    const mixed = low ^ Math.imul(high, 0x85ebca6b) ^ Math.imul(mines, 0x27d4eb2f);
    const bucket = Math.imul(mixed, 0x9e3779b1) >>> bucketShift;
    // Buckets are never cleared: an entry counts only if it is a node of this layer that agrees.
    let head = this.#buckets[bucket];
    if (head < this.first || head >= this.count || nodes[head * WORDS + BUCKET] !== bucket)
      head = 0;
    for (let node = head; node > 0; node = nodes[node * WORDS + SAME_BUCKET]) {
      const at = node * WORDS;
      if (nodes[at + LOW] === low && nodes[at + HIGH] === high && nodes[at + MINES] === mines) {
        return node;
      }
    }
    const node = this.count++;
    const at = node * WORDS;
    nodes[at + LOW] = low;
    nodes[at + HIGH] = high;
    nodes[at + MINES] = mines;
    nodes[at + BUCKET] = bucket;
    nodes[at + SAME_BUCKET] = head;
    this.ways[node] = 0;
    return (this.#buckets[bucket] = node);
  }

  #reserve(more: number): void {
    if (this.count + more <= this.ways.length) return;
    const [nodes, ways] = [this.#nodes, this.ways];
    this.ways = new Float64Array(2 * (this.count + more));
    this.#nodes = new Int32Array(this.ways.length * WORDS);
    this.ways.set(ways);
    this.#nodes.set(nodes);
  }
}
