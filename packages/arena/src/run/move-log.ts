import { ACTIONS, type Command, type Move, type Size } from '@minesweeper/core';

const NUMBERS_PER_MOVE = 4;

/** The moves of the game in progress. It lives in shared memory, so that it outlasts a hung worker. */
export class MoveLog {
  readonly memory: SharedArrayBuffer;
  /** The count of moves, and then the moves. */
  readonly #numbers: Int32Array;

  constructor(memory: SharedArrayBuffer) {
    this.memory = memory;
    this.#numbers = new Int32Array(memory);
  }

  /** Only a bot that keeps flagging and unflagging can fill it, and loses the end of its record. */
  static create({ width, height }: Size): MoveLog {
    const capacity = 1000 + 4 * width * height;
    return new MoveLog(new SharedArrayBuffer(4 * (1 + NUMBERS_PER_MOVE * capacity)));
  }

  clear(): void {
    this.#numbers[0] = 0;
  }

  add({ action, x, y }: Command, timeMs: number): void {
    const at = 1 + NUMBERS_PER_MOVE * this.#numbers[0];
    if (at >= this.#numbers.length) return;
    this.#numbers.set([ACTIONS.indexOf(action), x, y, timeMs], at);
    this.#numbers[0]++;
  }

  moves(): Move[] {
    return Array.from({ length: this.#numbers[0] }, (_, i) => {
      const [action, x, y, timeMs] = this.#numbers.subarray(1 + NUMBERS_PER_MOVE * i);
      return { action: ACTIONS[action], x, y, timeMs };
    });
  }
}
