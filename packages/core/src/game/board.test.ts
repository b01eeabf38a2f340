import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ACTIONS,
  bbbv,
  Board,
  Command,
  Grid,
  RandomGridGenerator,
  regionsOf,
  solvedBbbv,
} from '../index.ts';

/** The rules as plainly as they can be said: sets of names, and recursion. */
class NaiveGame {
  open = new Set<string>();
  flags = new Set<string>();
  lost = false;
  mines: Set<string>;
  all: string[] = [];

  constructor(
    grid: Grid,
    readonly cascade: boolean,
  ) {
    this.mines = new Set(grid.mines().map(({ x, y }) => `${x},${y}`));
    for (let y = 0; y < grid.height; y++)
      for (let x = 0; x < grid.width; x++) this.all.push(`${x},${y}`);
  }

  around(cell: string) {
    const [x, y] = cell.split(',').map(Number);
    const near = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${x + dx},${y + dy}`));
    return near.filter((other) => other !== cell && this.all.includes(other));
  }

  count(cell: string, among: Set<string>) {
    return this.around(cell).filter((other) => among.has(other)).length;
  }

  get outcome() {
    return this.lost
      ? 'lost'
      : this.open.size + this.mines.size === this.all.length
        ? 'won'
        : 'unfinished';
  }

  shown() {
    return this.all.map((cell) =>
      this.open.has(cell) ? this.count(cell, this.mines) : this.flags.has(cell) ? 'flag' : 'hidden',
    );
  }

  reveal(cell: string) {
    if (this.open.has(cell) || this.flags.has(cell)) return;
    if (this.mines.has(cell)) return void (this.lost = true);
    this.open.add(cell);
    if (this.cascade && this.count(cell, this.mines) === 0)
      this.around(cell).forEach((other) => this.reveal(other));
  }

  apply({ action, x, y }: Command) {
    const cell = `${x},${y}`;
    if (this.outcome !== 'unfinished' || !this.all.includes(cell)) return;
    if (action === 'open') this.reveal(cell);
    if (action === 'flag' && !this.open.has(cell)) this.flags.add(cell);
    if (action === 'unflag') this.flags.delete(cell);
    if (
      action === 'chord' &&
      this.open.has(cell) &&
      this.count(cell, this.flags) === this.count(cell, this.mines)
    ) {
      this.around(cell).forEach((other) => this.reveal(other));
    }
  }
}

const side = fc.integer({ min: 2, max: 6 });
const grids = fc
  .tuple(side, side, fc.integer({ min: 1, max: 3 }), fc.nat())
  .map(([width, height, mines, seed]) =>
    new RandomGridGenerator({ width, height, mines }, seed).next(),
  );
const commands = fc
  .tuple(fc.constantFrom(...ACTIONS), fc.nat(5), fc.nat(5))
  .map((parts) => new Command(...parts));

describe('Board', () => {
  it('agrees with a naive model, move by move', () => {
    const outcomes = new Set<string>();
    fc.assert(
      fc.property(
        grids,
        fc.boolean(),
        fc.array(commands, { minLength: 30, maxLength: 80 }),
        (grid, cascade, moves) => {
          const board = new Board(grid, { cascade });
          const model = new NaiveGame(grid, cascade);
          const cells = board.view.cells();
          for (const command of moves) {
            const [before, outcomeBefore] = [model.shown(), model.outcome];
            const change = board.apply(command);
            model.apply(command);
            const after = model.shown();
            const changed = cells.filter((_, i) => before[i] !== after[i]);
            expect(cells.map(({ x, y }) => board.view.cellAt(x, y))).toEqual(after);
            expect(change.changed.toSorted((a, b) => a.y - b.y || a.x - b.x)).toEqual(changed);
            expect(board.view.changed).toEqual(change.changed);
            expect(change.refusal === undefined).toBe(
              changed.length > 0 || outcomeBefore !== model.outcome,
            );
            expect([board.outcome, board.view.minesLeft]).toEqual([
              model.outcome,
              model.mines.size - model.flags.size,
            ]);
          }
          outcomes.add(board.outcome);
        },
      ),
      { seed: 2, numRuns: 300 },
    );
    expect(outcomes.size).toBe(3);
  });

  it('cascades over the largest board without overflowing the stack', () => {
    const board = new Board(Grid.fromMines(1000, 1000, [{ x: 0, y: 0 }]));
    expect(board.apply(Command.open(999, 999)).opened).toBe(999_999);
    expect(board.outcome).toBe('won');
  });

  it('keeps what a large change was after later moves', () => {
    const board = new Board(
      Grid.fromMines(20, 20, [
        { x: 0, y: 1 },
        { x: 1, y: 0 },
      ]),
    );
    const first = board.apply(Command.open(19, 19));
    board.apply(Command.flag(0, 1));
    const { changed, opened } = first;
    expect(changed).toHaveLength(opened);
    expect(changed[0]).toEqual({ x: 19, y: 19 });
  });

  it('keeps flags placed before the mines are laid', () => {
    const board = new Board({ width: 4, height: 4, mines: 1 });
    board.apply(Command.flag(3, 3));
    expect(board.needsGridFor(Command.open(3, 3))).toBe(false);
    board.lay(Grid.fromMines(4, 4, [{ x: 0, y: 0 }]));
    board.apply(Command.open(3, 0));
    expect(board.view.toPosition().rows).toEqual(['*100', '1100', '0000', '000F']);
  });
});

it('3BV is the fewest left clicks, and each of them solves one', () => {
  for (let seed = 0; seed < 60; seed++) {
    const grid = new RandomGridGenerator(
      { width: 9, height: 6, mines: 1 + (seed % 20) },
      seed,
    ).next();
    const model = new NaiveGame(grid, true);
    const board = new Board(grid);
    const safe = board.view.cells().filter(({ x, y }) => !grid.isMine(x, y));
    let clicks = 0;
    // Zeros first is optimal: no other click opens more than its own cell.
    for (const { x, y } of safe.toSorted(
      (a, b) => grid.numberAt(a.x, a.y) - grid.numberAt(b.x, b.y),
    )) {
      if (model.open.has(`${x},${y}`)) continue;
      model.reveal(`${x},${y}`);
      board.apply(Command.open(x, y));
      expect(solvedBbbv(board, regionsOf(grid))).toBe(++clicks);
    }
    expect(bbbv(grid)).toBe(clicks);
  }
});
