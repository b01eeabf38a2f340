import {
  Command,
  Game,
  gridOf,
  RandomGridGenerator,
  type GameOptions,
  type GameResult,
  type Grid,
  type Player,
} from '@minesweeper/core';
import { describe, expect, it } from 'vitest';
import { drawGrid } from './grids.ts';
import { referenceGame, timeless } from './reference-game.ts';

/** A front end's Player, with a person's hands and eyes. */
export interface Seat {
  /** Starts `new Game(grid, player, options).play()`, here or in a browser. */
  play(
    grid: Grid,
    options?: Pick<GameOptions, 'rules' | 'signal'>,
  ): Promise<Pick<GameResult, 'won' | 'record'>>;
  /** Gives the commands through the real input device, in one burst, and waits for the drawing. */
  perform(...commands: Command[]): Promise<void>;
  /** The board as drawn: rows of `*`, `F`, `0`-`8`, and `m` for a mine that is shown. */
  shown(): Promise<string[]> | string[];
  close?(): Promise<void> | void;
}

const grid = drawGrid('m...', '....', '..m.', '....');
const stepwise = { rules: { cascade: false } };
const { open, flag, unflag, chord } = Command;
const everySafeCell = Array.from({ length: 16 }, (_, i) => open(i % 4, i >> 2)).filter(
  ({ x, y }) => !grid.isMine(x, y),
);

/** What every Player that a person drives has to do. */
export function humanPlayerContract(name: string, sit: () => Seat | Promise<Seat>): void {
  const check = (title: string, body: (seat: Seat) => Promise<void>): void => {
    it(title, async () => {
      const seat = await sit();
      try {
        await body(seat);
      } finally {
        await seat.close?.();
      }
    });
  };

  describe(`${name} keeps the Player contract`, () => {
    check(
      'gives each kind of command, shows its effect, and shows the mines at a loss',
      async (seat) => {
        const game = seat.play(grid, stepwise);
        await seat.perform(open(1, 0), flag(3, 3), flag(0, 0));
        expect(await seat.shown()).toEqual(['F1**', '****', '****', '***F']);
        await seat.perform(unflag(3, 3), chord(1, 0));
        expect(await seat.shown()).toEqual(['F10*', '121*', '****', '****']);
        await seat.perform(open(2, 2));
        const { won, record } = await game;
        expect(won).toBe(false);
        expect(record.clicks).toEqual({ left: 2, right: 3, double: 1 });
        expect((await seat.shown())[2][2]).toBe('m');
      },
    );

    check('drops nothing from a burst of input', async (seat) => {
      const game = seat.play(grid, stepwise);
      await seat.perform(...everySafeCell);
      const { won, record } = await game;
      expect(won).toBe(true);
      expect(record.moves.map(Command.from)).toEqual(everySafeCell);
    });

    check('gives the record that the engine alone gives for the same moves', async (seat) => {
      const expected = await referenceGame();
      const game = seat.play(gridOf(expected));
      await seat.perform(...expected.moves.map(Command.from));
      expect(timeless((await game).record)).toEqual(timeless(expected));
    });

    check('lets go of a game that is called off, and plays the next', async (seat) => {
      const control = new AbortController();
      const first = seat.play(grid, { ...stepwise, signal: control.signal });
      await seat.perform(open(1, 1));
      control.abort();
      await expect(first).rejects.toThrow();
      const second = seat.play(grid, stepwise);
      await seat.perform(open(3, 0));
      expect(await seat.shown()).toEqual(['***0', '****', '****', '****']);
      await seat.perform(open(0, 0));
      expect((await second).record.moves).toHaveLength(2);
    });
  });
}

/** What every Player that needs no person has to do. */
export function botContract(name: string, create: () => Player): void {
  const spec = { width: 9, height: 7, mines: 8 };

  describe(`${name} keeps the Player contract`, () => {
    it.each([true, false])('finishes game after game, with cascade %s', async (cascade) => {
      const player = create();
      const generator = new RandomGridGenerator(spec, 'contract');
      for (let i = 0; i < 20; i++) {
        const { record } = await new Game(generator, player, { rules: { cascade } }).play();
        expect(record.outcome).not.toBe('unfinished');
      }
    });

    it('begins at a marked start', async () => {
      const { record } = await new Game(grid, create(), { start: { x: 3, y: 0 } }).play();
      expect(record.moves[0]).toMatchObject({ action: 'open', x: 3, y: 0 });
    });

    it('takes over a game in which only a wrongly flagged cell is left', async () => {
      const last = everySafeCell[everySafeCell.length - 1];
      const moves = [flag(last.x, last.y), flag(0, 0), flag(2, 2), ...everySafeCell.slice(0, -1)];
      const from = {
        ...new Game(grid, create(), stepwise).record(),
        moves: moves.map(({ action, x, y }) => ({ action, x, y, timeMs: 0 })),
      };
      const { record } = await new Game(grid, create(), { from }).play();
      expect(record.moves.at(-1)?.action).toBe('open');
    });
  });
}
