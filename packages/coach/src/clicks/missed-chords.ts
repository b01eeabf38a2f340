import {
  Board,
  Command,
  gridOf,
  specOf,
  type Cell,
  type GameRecord,
  type Grid,
} from '@minesweeper/core';
import { Solver } from '@minesweeper/solver';

/** A chord that could have been made in place of a move, and of later ones. */
export interface MissedChord {
  readonly index: number;
  readonly centre: Cell;
  /** The flags that it needs first. */
  readonly flags: readonly Cell[];
  /** The cells that it opens, and that the player went on to open one by one. */
  readonly cells: readonly Cell[];
  readonly clicks: number;
}

/** Each proof reads the whole board, so a very large one gets fewer of them. */
const MAX_CELLS_READ = 20_000_000;

/**
 * Chords that would have paid, whose mines could all be proven at the time. No click is counted
 * twice, so the savings add up.
 */
export function missedChords(record: GameRecord): MissedChord[] {
  return new ChordFinder(record).findAll();
}

class ChordFinder {
  readonly #record: GameRecord;
  readonly #grid: Grid;
  readonly #board: Board;
  readonly #solver: Solver;
  /** The cells whose own click is still to come, and has not been spared by an earlier chord. */
  readonly #toClick = new Set<number>();
  /** The cells that the player leaves a flag on, sooner or later. Such a flag is no extra click. */
  readonly #playersFlags = new Set<number>();
  readonly #advisedFlags = new Set<number>();
  #cellsRead = 0;

  constructor(record: GameRecord) {
    this.#record = record;
    this.#grid = gridOf(record);
    this.#board = new Board(this.#grid, record.rules);
    this.#solver = new Solver(specOf(record));
    for (const move of record.moves) {
      if (move.action === 'open') this.#toClick.add(this.#indexOf(move));
      if (move.action === 'flag') this.#playersFlags.add(this.#indexOf(move));
      if (move.action === 'unflag') this.#playersFlags.delete(this.#indexOf(move));
    }
  }

  findAll(): MissedChord[] {
    const { view } = this.#board;
    const found: MissedChord[] = [];
    for (const [index, move] of this.#record.moves.entries()) {
      const isDue = move.action === 'open' && this.#toClick.has(this.#indexOf(move));
      const [best] = (
        isDue && !this.#grid.isMine(move.x, move.y) ? view.neighbours(move.x, move.y) : []
      )
        .flatMap((centre) => this.#chordAt(centre, index) ?? [])
        .sort((a, b) => b.clicks - a.clicks);
      if (best) {
        found.push(best);
        for (const cell of best.cells) this.#toClick.delete(this.#indexOf(cell));
        for (const cell of best.flags) this.#advisedFlags.add(this.#indexOf(cell));
      }
      for (const { x, y } of this.#board.apply(Command.from(move)).changed) {
        const shown = view.cellAt(x, y);
        if (typeof shown === 'number') this.#solver.see(x, y, shown);
      }
    }
    return found;
  }

  #chordAt(centre: Cell, index: number): MissedChord | undefined {
    const { view } = this.#board;
    const stateOf = ({ x, y }: Cell): unknown => view.cellAt(x, y);
    if (typeof stateOf(centre) !== 'number') return undefined;
    const covered = view
      .neighbours(centre.x, centre.y)
      .filter((cell) => typeof stateOf(cell) !== 'number');
    const mines = covered.filter(({ x, y }) => this.#grid.isMine(x, y));
    const safe = covered.filter((cell) => !mines.includes(cell));
    const cells = safe.filter((cell) => this.#toClick.has(this.#indexOf(cell)));
    const unadvised = mines.filter((cell) => !this.#advisedFlags.has(this.#indexOf(cell)));
    const extra = unadvised.filter((cell) => !this.#playersFlags.has(this.#indexOf(cell)));
    const clicks = cells.length - 1 - extra.length;
    if (clicks <= 0 || safe.some((cell) => stateOf(cell) === 'flag') || !this.#areProven(safe))
      return undefined;
    // The player's board never shows the flags of earlier advice, so they are named again.
    const flags = mines.filter((cell) => stateOf(cell) !== 'flag');
    return { index, centre, flags, cells, clicks };
  }

  #areProven(safe: readonly Cell[]): boolean {
    this.#cellsRead += this.#record.width * this.#record.height;
    if (this.#cellsRead > MAX_CELLS_READ) return false;
    const { risks } = this.#solver.probabilities();
    return safe.every((cell) => risks[this.#indexOf(cell)] === 0);
  }

  #indexOf({ x, y }: Cell): number {
    return y * this.#record.width + x;
  }
}
