import type { Random } from '@minesweeper/core';

/** A set of small whole numbers that allocates nothing as it changes. */
export class CellSet {
  size = 0;
  readonly #members: Int32Array;
  readonly #present: Uint8Array;

  constructor(bound: number) {
    this.#members = new Int32Array(bound);
    this.#present = new Uint8Array(bound);
  }

  add(cell: number): void {
    if (this.#present[cell]) return;
    this.#present[cell] = 1;
    this.#members[this.size++] = cell;
  }

  pop(): number {
    const cell = this.#members[--this.size];
    this.#present[cell] = 0;
    return cell;
  }

  clear(): void {
    while (this.size > 0) this.pop();
  }

  /** A uniform pick among the members that still `belong`; those met that do not are removed. */
  pick(random: Random, belongs: (cell: number) => boolean): number | undefined {
    const members = this.#members;
    while (this.size > 0) {
      const at = random(this.size);
      const cell = members[at];
      if (belongs(cell)) return cell;
      this.#present[cell] = 0;
      members[at] = members[--this.size];
    }
    return undefined;
  }
}
