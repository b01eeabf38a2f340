import type { Random } from '@minesweeper/core';
import { CellSet } from './cell-set.ts';
import { OPEN, UNKNOWN } from './logic-board.ts';
import { COMPLETE, TWO_NUMBERS, type LogicPlayer } from './logic-player.ts';

/** The solver reads the whole board, so a pass may give it only this many cells in all. */
const SOLVER_CELLS_PER_PASS = 200_000;

/** So many swaps in a row that open nothing show that the trouble is not among the unknown cells. */
const MAX_IDLE_SWAPS = 12;

/** Most swaps slide a mine one cell, which clumps mines less than a leap across the board does. */
const ONE_LEAP_IN = 8;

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
      if (solverCalls-- > 0 && player.solve()) continue;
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
    const { minesLeft, safeLeft, spec } = this.#player.board;
    const mine = Number(minesLeft * this.#free.length < spec.mines * (minesLeft + safeLeft));
    const near = this.#onFrontier(mine);
    if (near === undefined) return false;
    const other =
      (this.#random(ONE_LEAP_IN) > 0 ? this.#beside(near, 1 - mine) : undefined) ??
      this.#untouched[1 - mine].pick(
        this.#random,
        (cell) => this.#isUnknown(cell, 1 - mine) && !this.#touchesOpen(cell),
      ) ??
      this.#onFrontier(1 - mine);
    if (other === undefined) return false;
    this.#player.flip(near);
    this.#player.flip(other);
    return true;
  }

  /** An unknown mine, or safe cell, next to a number. A stuck number always has both kinds. */
  #onFrontier(mine: number): number | undefined {
    const { board, frontier } = this.#player;
    const number = frontier.pick(this.#random, (cell) => board.unknownAround[cell] !== 0);
    return number === undefined ? undefined : this.#beside(number, mine);
  }

  #beside(cell: number, mine: number): number | undefined {
    const around = this.#player.board.around.map((offset) => cell + offset);
    return this.#anyOf(around, (each) => this.#isUnknown(each, mine) && this.#touchesOpen(each));
  }

  /** For the last pockets, and ground that is walled in: takes a mine from there to anywhere. */
  #moveToSolvedGround(): void {
    const { board } = this.#player;
    const { state, mine, unknownAround } = board;
    const isInTheWay = (cell: number): boolean =>
      mine[cell] === 1 &&
      (state[cell] === UNKNOWN || unknownAround[cell] !== 0) &&
      this.#touchesOpen(cell);
    const from = this.#anyOf(this.#free, isInTheWay);
    const to =
      this.#anyOf(this.#free, (cell) => state[cell] === OPEN) ??
      this.#anyOf(this.#free, (cell) => mine[cell] === 0);
    if (from === undefined || to === undefined) return;
    board.flip(from);
    board.flip(to);
  }

  #anyOf(cells: Int32Array, fits: (cell: number) => boolean): number | undefined {
    const fitting = cells.filter(fits);
    return fitting.length > 0 ? fitting[this.#random(fitting.length)] : undefined;
  }

  #isUnknown(cell: number, mine: number): boolean {
    const { board } = this.#player;
    return board.state[cell] === UNKNOWN && board.mine[cell] === mine;
  }

  #touchesOpen(cell: number): boolean {
    const { state, around } = this.#player.board;
    return around.some((offset) => state[cell + offset] === OPEN);
  }
}
