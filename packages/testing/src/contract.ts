// Plain functions that throw, so that they work under any test runner.
import assert from 'node:assert/strict';
import {
  Command,
  Game,
  gridOf,
  RandomGridGenerator,
  type GameOptions,
  type GameRecord,
  type GameResult,
  messageOf,
  type Grid,
  type Player,
} from '@minesweeper/core';
import { drawGrid } from './grids.ts';
import { referenceGame, timeless } from './reference-game.ts';

/** A front end's Player, with a person's hands and eyes. */
export interface Seat {
  /** Starts a game on this grid, and resolves when it is over. `playOn` does that for a Session. */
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

const HUMAN_RULES: Record<string, (seat: Seat) => Promise<void>> = {
  async 'gives each kind of command, shows its effect, and shows the mines at a loss'(seat) {
    const game = seat.play(grid, stepwise);
    await seat.perform(open(1, 0), flag(3, 3), flag(0, 0));
    assert.deepEqual(await seat.shown(), ['F1**', '****', '****', '***F']);
    await seat.perform(unflag(3, 3), chord(1, 0));
    assert.deepEqual(await seat.shown(), ['F10*', '121*', '****', '****']);
    await seat.perform(open(2, 2));
    const { won, record } = await game;
    assert.equal(won, false);
    assert.deepEqual(record.clicks, { left: 2, right: 3, double: 1 });
    assert.equal((await seat.shown())[2][2], 'm');
  },

  async 'drops nothing from a burst of input'(seat) {
    const game = seat.play(grid, stepwise);
    await seat.perform(...everySafeCell);
    const { won, record } = await game;
    assert.equal(won, true);
    assert.deepEqual(record.moves.map(Command.from), everySafeCell);
  },

  async 'gives the record that the engine alone gives for the same moves'(seat) {
    const expected = await referenceGame();
    const game = seat.play(gridOf(expected));
    await seat.perform(...expected.moves.map(Command.from));
    assert.deepEqual(playIn((await game).record), playIn(expected));
  },

  async 'lets go of a game that is called off, and plays the next'(seat) {
    const control = new AbortController();
    const first = seat.play(grid, { ...stepwise, signal: control.signal });
    await seat.perform(open(1, 1));
    control.abort();
    await assert.rejects(first);
    const second = seat.play(grid, stepwise);
    await seat.perform(open(3, 0));
    assert.deepEqual(await seat.shown(), ['***0', '****', '****', '****']);
    await seat.perform(open(0, 0));
    assert.equal((await second).record.moves.length, 2);
  },
};

const BOT_RULES: Record<string, (bot: Player) => Promise<void>> = {
  async 'finishes game after game, with and without cascades'(bot) {
    const generator = new RandomGridGenerator({ width: 9, height: 7, mines: 8 }, 'contract');
    for (let i = 0; i < 40; i++) {
      const { record } = await new Game(generator, bot, { rules: { cascade: i < 20 } }).play();
      assert.notEqual(record.outcome, 'unfinished');
    }
  },

  async 'begins at a marked start'(bot) {
    const { record } = await new Game(grid, bot, { start: { x: 3, y: 0 } }).play();
    assert.equal(Command.from(record.moves[0]).toString(), 'open D1');
  },

  async 'takes over a game in which only a wrongly flagged cell is left'(bot) {
    const last = everySafeCell[everySafeCell.length - 1];
    const moves = [flag(last.x, last.y), flag(0, 0), flag(2, 2), ...everySafeCell.slice(0, -1)];
    const from = {
      ...new Game(grid, bot, stepwise).record(),
      moves: moves.map(({ action, x, y }) => ({ action, x, y, timeMs: 0 })),
    };
    const { record } = await new Game(grid, bot, { from }).play();
    assert.equal(record.moves.at(-1)?.action, 'open');
  },
};

/** Rejects, naming the rule, unless a front end does all that a person needs of one. */
export function humanPlayerContract(name: string, sit: () => Seat | Promise<Seat>): Promise<void> {
  return checkAll(name, HUMAN_RULES, async (check) => {
    const seat = await sit();
    try {
      await check(seat);
    } finally {
      await seat.close?.();
    }
  });
}

/** Rejects, naming the rule, unless a bot does all that a Player without a person has to. */
export function botContract(name: string, create: () => Player): Promise<void> {
  return checkAll(name, BOT_RULES, (check) => check(create()));
}

async function checkAll<Check>(
  name: string,
  rules: Record<string, Check>,
  run: (check: Check) => Promise<void>,
): Promise<void> {
  for (const [rule, check] of Object.entries(rules)) {
    try {
      await run(check);
    } catch (cause) {
      throw new Error(`${name} breaks the rule that a Player ${rule}. ${messageOf(cause)}`, {
        cause,
      });
    }
  }
}

/** What was played, without when, how fast or through what. */
function playIn(record: GameRecord): object {
  const { mines, rules, moves, clicks, assists, outcome } = timeless(record);
  return { mines, rules, moves, clicks, assists, outcome };
}
