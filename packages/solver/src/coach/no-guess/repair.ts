import type { Random } from '@minesweeper/core';
import { CellSet } from './cell-set.ts';
import { MARKED, OPEN, UNKNOWN } from './logic-board.ts';
import { COMPLETE, TWO_NUMBERS, type LogicPlayer } from './logic-player.ts';

/** The solver reads the whole board, so a pass may give it only this many cells in all. */
const SOLVER_CELLS_PER_PASS = 200_000;

/** So many swaps in a row that open nothing show that the trouble is not among the unknown cells. */
const MAX_IDLE_SWAPS = 12;

/**
 * Mends a layout wherever logic gets stuck, by moving one mine. That changes numbers on which
 * earlier steps rested, so a layout is done only when a whole pass needs no change.
 */
export class Repairer {
  readonly #player: LogicPlayer;
  readonly #random: Random;
  /** The cells that may hold a mine. */
  readonly #free: Int32Array;
  /** The safe cells and the mines that no number touches yet. */
  readonly #untouched: readonly CellSet[];

  constructor(player: LogicPlayer, free: Int32Array, random: Random) {
    const { cells, state } = player.board;
    this.#player = player;
    this.#random = random;
    this.#free = free.map((index) => cells[index]);
    this.#untouched = [new CellSet(state.length), new CellSet(state.length)];
  }

  /** Plays once from `first` with the rungs up to `top`. True if that won with nothing moved. */
  pass(first: number, top: number, tick: () => void): boolean {
    const player = this.#player;
    const { board } = player;
    let solverCalls = top === COMPLETE ? Math.ceil(SOLVER_CELLS_PER_PASS / board.cells.length) : 0;
    let clean = true;
    player.begin(first);
    for (let idle = 0, safeLeft = 0; ; idle++) {
      player.play(Math.min(top, TWO_NUMBERS));
      if (player.won) return clean;
      tick();
      if (board.safeLeft !== safeLeft) [idle, safeLeft] = [0, board.safeLeft];
      if (idle === 0 && solverCalls-- > 0 && player.solve()) continue;
      if (clean) this.#listUntouched();
      clean = false;
      if (idle >= MAX_IDLE_SWAPS || !this.#swapUnknown()) {
        this.#moveToSolvedGround();
        return false;
      }
    }
  }

  #listUntouched(): void {
    for (const set of this.#untouched) set.clear();
    for (const cell of this.#free) this.#untouched[this.#player.board.mine[cell]].add(cell);
  }

  // Mines come from the untouched ground while it is denser than the board, and go there while it
  // is thinner. Always pushing them ahead would pile them up at the edges, where play ends.
  #swapUnknown(): boolean {
    const { board } = this.#player;
    const { minesLeft, safeLeft, spec } = board;
    const giveMine = Number(minesLeft * this.#free.length < spec.mines * (minesLeft + safeLeft));
    const near = this.#onFrontier(giveMine);
    if (near === undefined) return false;
    const far =
      this.#untouched[1 - giveMine].pick(
        this.#random,
        (cell) =>
          board.state[cell] === UNKNOWN &&
          board.mine[cell] !== giveMine &&
          !this.#touches(cell, OPEN),
      ) ?? this.#onFrontier(1 - giveMine);
    if (far === undefined) return false;
    this.#player.flip(near);
    this.#player.flip(far);
    return true;
  }

  /** An unknown cell that is a mine, or is not, beside a number with few ways left. */
  #onFrontier(mine: number): number | undefined {
    const { board, frontier } = this.#player;
    const number = frontier.pick(this.#random, (cell) => board.unknownAround[cell] !== 0);
    if (number === undefined) return undefined;
    // A stuck number always has unknown neighbours of both kinds.
    for (;;) {
      const cell = number + board.around[this.#random(8)];
      if (board.state[cell] === UNKNOWN && board.mine[cell] === mine) return cell;
    }
  }

  /** For the last pockets, and ground that is walled in: takes a mine from there to anywhere. */
  #moveToSolvedGround(): void {
    const { board } = this.#player;
    const { state, mine, unknownAround } = board;
    const isInTheWay = (cell: number): boolean =>
      mine[cell] === 1 &&
      (state[cell] === UNKNOWN || unknownAround[cell] !== 0) &&
      this.#touches(cell, OPEN);
    const isFree = (cell: number): boolean => mine[cell] === 0 && state[cell] === OPEN;
    const from = this.#anyCell(isInTheWay);
    const to = this.#anyCell(isFree) ?? this.#anyCell((cell) => mine[cell] === 0);
    if (from === undefined || to === undefined) return;
    board.flip(from);
    board.flip(to);
  }

  #anyCell(fits: (cell: number) => boolean): number | undefined {
    const cells = this.#free.filter(fits);
    return cells.length > 0 ? cells[this.#random(cells.length)] : undefined;
  }

  #touches(cell: number, wanted: typeof OPEN | typeof MARKED): boolean {
    const { state, around } = this.#player.board;
    return around.some((offset) => state[cell + offset] === wanted);
  }
}
