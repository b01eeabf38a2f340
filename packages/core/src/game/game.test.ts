import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import {
  chooseBoard,
  Command,
  Game,
  Grid,
  gridOf,
  paceOf,
  Player,
  RandomGridGenerator,
  ReplayPlayer,
  type BoardView,
} from '../index.ts';

const { open, flag, unflag, chord } = Command;
const grid = Grid.fromMines(3, 2, [{ x: 0, y: 0 }]);
const spec = { width: 8, height: 8, mines: 30 };

class Scripted extends Player {
  constructor(readonly next: (view: BoardView) => Command | Promise<Command>) {
    super();
  }
  nextCommand(view: BoardView) {
    return this.next(view);
  }
}

const playing = (...commands: Command[]) => new Scripted(() => commands.shift()!);
const reckless = () =>
  new Scripted((view) => {
    const { x, y } = view.cells().find((cell) => view.cellAt(cell.x, cell.y) === 'hidden')!;
    return open(x, y);
  });

describe('Game', () => {
  it('times from the first open, counts wasted clicks, and records the moves that counted', async () => {
    let now = 5000;
    const script = [flag(0, 0), open(0, 0), open(1, 0), open(1, 0), chord(1, 0)];
    const player = new Scripted(() => ((now += 100), script.shift()!));
    const { won, timeMs, clicks, record } = await new Game(grid, player, {
      clock: () => now,
    }).play();
    expect({ won, timeMs, clicks }).toEqual({
      won: true,
      timeMs: 200,
      clicks: { left: 3, right: 1, double: 1 },
    });
    expect(record.moves.map((move) => `${move.action}@${move.timeMs}`)).toEqual([
      'flag@0',
      'open@0',
      'chord@200',
    ]);
    expect(JSON.parse(JSON.stringify(record))).toEqual(record);
  });

  it('holds the time still when the clock steps back', async () => {
    const readings = [1000, 1500, 200];
    const clock = () => readings.shift() ?? 0;
    const { record } = await new Game(grid, playing(open(1, 0), open(0, 1), open(0, 0)), {
      clock,
    }).play();
    expect(record.moves.map((move) => move.timeMs)).toEqual([0, 500, 500]);
  });

  it('gives finite rates when the first open wins', async () => {
    const { record } = await new Game(
      Grid.fromMines(3, 3, [{ x: 0, y: 0 }]),
      playing(open(2, 2)),
    ).play();
    expect(paceOf(record)).toMatchObject({ timeMs: 0, bbbv: 1, bbbvPerSecond: 0, efficiency: 100 });
  });

  it('runs to its end without awaiting a synchronous Player', () => {
    const game = new Game(grid, playing(open(0, 0)));
    void game.play();
    expect(game.outcome).toBe('lost');
  });

  it.each([
    ['any', (mine: number) => mine > 20],
    ['safe', (mine: number, numbered: number) => mine === 0 && numbered > 50],
    ['opening', (mine: number, numbered: number) => mine + numbered === 0],
  ] as const)('protects a first move that is %s', async (firstMove, holds) => {
    const generator = new RandomGridGenerator(spec, 3);
    const grids: Grid[] = [];
    for (let i = 0; i < 100; i++)
      grids.push((await new Game(generator, reckless(), { rules: { firstMove } }).play()).grid);
    expect(
      holds(
        grids.filter((g) => g.isMine(0, 0)).length,
        grids.filter((g) => g.numberAt(0, 0) > 0).length,
      ),
    ).toBe(true);
  });

  it('starts the clock once a slow generator has answered', async () => {
    let now = 0;
    const slow = {
      spec: { width: 3, height: 2, mines: 1 },
      next: async () => ((now += 9000), grid),
    };
    const options = { clock: () => now, rules: { firstMove: 'safe' as const } };
    expect((await new Game(slow, playing(open(1, 0), open(0, 0)), options).play()).timeMs).toBe(0);
  });

  it('refuses what is no grid, and a generator that breaks its word', async () => {
    const rules = { firstMove: 'safe' as const };
    expect(() => new Game({ width: 3 } as never, reckless())).toThrow(/needs a Grid/);
    await expect(new Game({ spec, next: () => grid }, reckless()).play()).rejects.toThrow(
      /8x8\/30/,
    );
    const careless = { spec: { width: 3, height: 2, mines: 1 }, next: () => grid };
    await expect(new Game(careless, reckless(), { rules }).play()).rejects.toThrow(/keep clear/);
  });

  it.each([
    ['throws', () => JSON.parse('{') as Command, /player failed: .*JSON/],
    ['rejects', () => Promise.reject(new Error('no idea')), /player failed: no idea/],
    ['returns nothing', () => undefined as never, /Expected a Command/],
    ['returns nonsense', () => ({ action: 'open', x: 0.5, y: 0 }) as Command, /whole coordinates/],
    [
      'never opens a cell',
      (view: BoardView) => (view.minesLeft ? flag(0, 0) : unflag(0, 0)),
      /without opening a cell/,
    ],
    ['aims off the board', () => open(7, 7), /"open H8" \(off-board\)/],
  ])('ends with a clear error when the Player %s', async (_, next, message) => {
    await expect(new Game(grid, new Scripted(next)).play()).rejects.toThrow(message);
  });

  it.each(['start', 'finish'])(
    'waits for an asynchronous %s, and reports its failure',
    async (hook) => {
      const player = Object.assign(new Scripted(() => open(grid.mines()[0].x, grid.mines()[0].y)), {
        [hook]: () => Promise.reject(new Error('no model')),
      });
      await expect(new Game(grid, player).play()).rejects.toThrow(/player failed: no model/);
    },
  );

  it('can be called off while a Player ignores its signal', async () => {
    const control = new AbortController();
    const game = new Game(grid, new Scripted(() => new Promise(() => {})), {
      signal: control.signal,
    }).play();
    control.abort(new Error('enough'));
    await expect(game).rejects.toThrow('enough');
  });

  it('shows a Player nothing that depends on where the mines are', async () => {
    const seen: string[] = [];
    for (const mine of [
      { x: 0, y: 0 },
      { x: 0, y: 1 },
    ]) {
      const player = playing(open(1, 0), open(mine.x, mine.y));
      const spy = new Scripted((view) => {
        seen.push(
          inspect([view, view.toPosition()], { depth: null, showHidden: true, getters: true }),
        );
        return player.nextCommand(view);
      });
      await new Game(Grid.fromMines(3, 2, [mine]), spy).play();
    }
    expect(seen.slice(0, 2)).toEqual(seen.slice(2));
    expect(seen.join()).not.toMatch(/Grid|Board\b/);
  });

  it('replays a record into the same record, and carries on from part of one', async () => {
    let now = 0;
    const generator = new RandomGridGenerator({ ...spec, mines: 6 }, 5);
    const { record } = await new Game(generator, reckless(), {
      clock: () => (now += 7),
      rules: { cascade: false },
    }).play();
    const replay = new ReplayPlayer(record);
    const again = await new Game(gridOf(record), replay, {
      rules: record.rules,
      clock: replay.clock,
    }).play();
    expect(again.record).toEqual({ ...record, origin: 'board' });

    const from = { ...record, moves: record.moves.slice(0, 2) };
    const resumed = new Game(gridOf(record), reckless(), { from });
    expect(resumed.view.changed).toHaveLength(2);
    expect((await resumed.play()).record.moves.map(Command.from)).toEqual(
      record.moves.map(Command.from),
    );
    expect(() => new Game(grid, reckless(), { from })).toThrow(/another grid/);
  });
});

describe('chooseBoard', () => {
  it('falls back to a safe first move, unless an opening was asked for', () => {
    const crowded = { preset: 'small', mines: 56 };
    expect(chooseBoard({ ...crowded, mines: 55 }).rules.firstMove).toBe('opening');
    expect(chooseBoard(crowded).rules.firstMove).toBe('safe');
    expect(() => chooseBoard({ ...crowded, firstMove: 'opening' })).toThrow(/room for 55 mines/);
    expect(() => chooseBoard({ ...crowded, noGuess: true })).toThrow(/room for 55 mines/);
  });

  it('lets each option override the preset', () => {
    expect(chooseBoard({ preset: 'console' }).rules).toEqual({ firstMove: 'any', cascade: false });
    expect(
      chooseBoard({ preset: 'console', firstMove: 'safe', size: { width: 16, height: 8 } }),
    ).toEqual({
      spec: { width: 16, height: 8, mines: 16 },
      rules: { firstMove: 'safe', cascade: false },
    });
  });
});
