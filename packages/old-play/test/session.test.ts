import { Game, LEVELS, RandomGridGenerator, seededRandom } from '@minesweeper/core';
import { parseCode } from '@minesweeper/formats/code';
import { parseRecord } from '@minesweeper/formats/record';
import { stressSeed } from '@minesweeper/testing';
import { humanPlayerContract } from '@minesweeper/testing/contract';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { layoutPlan, MemoryStore, randomPlan } from '../src/index.ts';
import { scoresOf } from '../src/scores/index.ts';
import { grid, sit, Unseen } from './sitting.ts';

afterEach(() => vi.useRealTimers());

humanPlayerContract('HumanPlayer', () => {
  const player = new Unseen();
  return {
    play: (board, options) => new Game(board, player, options).play(),
    perform: async (...commands) =>
      void (await Promise.all(commands.map((command) => player.send(command)))),
    shown: () => player.rows(),
  };
});

it('makes no move for a cell that a smaller board no longer has when its turn comes', async () => {
  const { session, player } = sit({ plan: randomPlan(LEVELS.expert, {}) });
  const far = { x: 20, y: 12 };
  await Promise.all([session.act('beginner'), player.toggleFlag(far), player.open(far)]);
  expect(session.round.record()).toMatchObject({ width: 9, moves: [] });
});

describe('pause', () => {
  it('covers the board and stops the clock; the next click only resumes', async () => {
    const { session, player, time, open } = sit();
    await open('B1');
    time.now += 1500;
    await session.act('pause');
    time.now += 60_000;
    expect(player.rows()).toEqual(Array(4).fill('####'));
    await Promise.all([player.mouse('lc', { x: 0, y: 0 }), player.mouse('lr', { x: 0, y: 0 })]);
    time.now += 500;
    expect(session.status).toMatchObject({ phase: 'playing', timeMs: 2000, clicks: 1 });
  });

  it('begins by itself after the process was frozen, without the lost time', async () => {
    const { session, time, open } = sit();
    await open('B1');
    time.now += 900;
    expect(session.status.timeMs).toBe(900);
    time.now += 3_600_000;
    expect(session.status.timeMs).toBe(900);
    await session.settled();
    expect(session.status).toMatchObject({ phase: 'paused', timeMs: 900 });
  });

  it.each([86_400_000, -86_400_000])(
    'begins by itself when the calendar jumps %d ms',
    async (jump) => {
      vi.useFakeTimers();
      const { session, open } = sit({ clock: () => performance.now() });
      await open('B1');
      await vi.advanceTimersByTimeAsync(2500);
      expect(session.status.phase).toBe('playing');
      vi.setSystemTime(Date.now() + jump);
      await vi.advanceTimersByTimeAsync(5000);
      expect(session.status).toMatchObject({ phase: 'paused', timeMs: 3005 });
      expect(vi.getTimerCount()).toBe(0);
    },
  );
});

describe('undo and retry', () => {
  it('keep their order with the moves in one burst', async () => {
    const { session, player } = sit();
    await Promise.all([
      player.open({ x: 1, y: 0 }),
      player.open({ x: 0, y: 0 }),
      session.act('undo'),
      player.toggleFlag(),
    ]);
    expect(player.rows()[0]).toBe('F1**');
    expect(session.status).toMatchObject({ phase: 'playing', assisted: true, clicks: 3 });
  });

  it('leave an undone loss a loss, however the game then ends', async () => {
    const { session, store, open, clear, history } = sit();
    await open('B1', 'A1');
    await session.act('undo');
    await clear();
    const [loss, win] = await history();
    expect(win).toMatchObject({ outcome: 'won', assists: ['undo'], continues: loss.id });
    expect(scoresOf(await store.summary())).toMatchObject({ played: 1, won: 0 });
  });

  it('retry deals the same layout, marked as assisted, and gives up the game under way', async () => {
    const { session, open, clear, history } = sit({ plan: randomPlan(LEVELS.expert, {}) });
    await open('E5');
    await session.act('retry');
    await clear();
    const [first, second] = await history();
    expect(first).toMatchObject({ origin: 'random', outcome: 'unfinished', assists: [] });
    expect(second).toMatchObject({
      origin: 'retry',
      assists: ['retry'],
      mines: first.mines,
      start: [4, 4],
    });
  });

  it('reopen a finished game from any move', async () => {
    const { session, player, open } = sit();
    await open('B1', 'D4', 'A1');
    const record = (await session.gameToReview())!;
    await session.tryAgain(record, 1);
    expect(player.rows()).toEqual(['*1**', '****', '****', '****']);
    expect(session.round.record()).toMatchObject({ assists: ['review'], continues: record.id });
  });
});

it('deals a seed’s grids in order, and skips none for a game that was never begun', async () => {
  const plan = randomPlan(LEVELS.beginner, { firstMove: 'safe' }, 'abc');
  const { session, open } = sit({ plan });
  const generator = new RandomGridGenerator(plan.spec, 'abc');
  for (let game = 0; game < 3; game++) {
    await open('A1');
    expect(session.round.record().mines).toEqual(
      generator
        .next([{ x: 0, y: 0 }])
        .mines()
        .map(({ x, y }) => [x, y]),
    );
    await session.act('new');
    await session.act('new');
  }
});

it.each([
  ['a crowded board', randomPlan({ width: 4, height: 4, mines: 14 }, {}), 'opening'],
  [
    'a given layout',
    layoutPlan({ grid, rules: { firstMove: 'any', cascade: true } }, 'code'),
    'opening',
  ],
  ['a chosen rule', randomPlan(LEVELS.small, { firstMove: 'safe' }), 'safe'],
])(
  'a level picked after %s has the first move that the player would want',
  async (_, plan, firstMove) => {
    const { session } = sit({ plan });
    await session.act('expert');
    expect(session.plan.rules.firstMove).toBe(firstMove);
  },
);

describe('resume', () => {
  it('brings back layout, flags, time and clicks, paused; but no finished game', async () => {
    const first = sit();
    await first.open('B1');
    first.time.now += 1234;
    await first.player.toggleFlag({ x: 0, y: 0 });
    await first.session.settled();

    const second = sit({ store: first.store, plan: randomPlan(LEVELS.expert, {}) });
    expect(await second.session.resume()).toBe(true);
    expect(second.session.status).toMatchObject({
      phase: 'paused',
      timeMs: 1234,
      clicks: 2,
      minesLeft: 1,
    });
    await first.session.close();
    await second.session.act('pause');
    await second.open('C3');
    expect(await sit({ store: first.store }).session.resume()).toBe(false);
  });

  it('keeps both games when two windows finish one save, and counts it once', async () => {
    const first = sit();
    await first.open('B1');
    const second = sit({ store: first.store });
    await second.session.resume();
    await second.session.act('pause');
    await first.open('A1');
    await second.clear();
    expect((await second.history()).map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
    expect(scoresOf(await first.store.summary())).toMatchObject({ played: 1, won: 0 });
    expect(second.said()).toContain('Another window played this game too');
  });

  it.each([
    [[], 1],
    [['C1'], 0],
  ])('counts a win that another window gave up after %j as %i', async (moves, won) => {
    const first = sit();
    await first.open('B1');
    const second = sit({ store: first.store });
    await second.session.resume();
    await second.session.act('pause');
    second.time.now += 7;
    await second.open(...moves);
    await second.session.act('new');
    await second.session.settled();
    await first.clear(100);
    expect(scoresOf(await first.store.summary()).won).toBe(won);
  });
});

it('goes on when nothing can be saved, and says so once', async () => {
  const refuse = () => Promise.reject(new Error('The disk is full.'));
  const { session, clear } = sit({
    store: Object.assign(new MemoryStore(), { save: refuse, add: refuse }),
  });
  const warnings = new Set();
  session.subscribe(() =>
    session.table.notices.shown.forEach(
      (notice) => notice.tone === 'warning' && warnings.add(notice),
    ),
  );
  await clear();
  expect(session.status.phase).toBe('won');
  expect([...warnings]).toEqual([
    { tone: 'warning', text: expect.stringMatching(/cannot be saved.*disk is full/) },
  ]);
});

describe('sharing', () => {
  it('marks an unfinished game as assisted, and offers no challenge for it', async () => {
    const { session, open, clear } = sit();
    await open('B1');
    const { code } = (await session.share())!;
    expect(parseCode(code)).toMatchObject({ start: { x: 1, y: 0 }, rules: { cascade: false } });
    expect(parseCode(code).grid.mines()).toEqual(grid.mines());
    await clear();
    expect(session.round.record().assists).toEqual(['code']);
    expect((await session.share())!.challenge).toBeUndefined();
  });

  it.each([
    [50, /You beat the challenge of 1.30 s and 14 clicks/],
    [100, /You matched/],
    [200, /stands/],
  ])('judges a challenge played at %d ms a move', async (stepMs, verdict) => {
    const sender = sit();
    await sender.clear(100);
    const rival = sit({
      plan: layoutPlan(parseCode((await sender.session.share())!.challenge!), 'code'),
    });
    await rival.clear(stepMs);
    expect(rival.said()).toMatch(verdict);
  });

  it('keeps a challenge through a resume', async () => {
    const challenge = { timeMs: 9000, clicks: 14 };
    const first = sit({ plan: layoutPlan({ grid, challenge }, 'code') });
    await first.open('B1');
    await first.session.close();
    const second = sit({ store: first.store });
    await second.session.resume();
    await second.session.act('pause');
    await second.clear();
    expect(second.said()).toContain('You beat the challenge of 9.00 s and 14 clicks.');
  });
});

it('stores only valid records through thousands of random inputs', async () => {
  const random = seededRandom(stressSeed('stress'));
  const pick = <T>(choices: readonly T[]) => choices[random(choices.length)];
  const { session, player, store, time, history } = sit({
    plan: randomPlan({ width: 5, height: 4, mines: 3 }, {}, 's'),
  });
  for (let i = 0; i < 6000; i++) {
    const cell = { x: random(6), y: random(4) };
    time.now += random(50) === 0 ? 9000 : random(300);
    const input = pick([
      () => player.open(cell),
      () => player.toggleFlag(cell),
      () => player.mouse(pick(['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mv'] as const), cell),
      () =>
        session.act(
          pick([
            'undo',
            'pause',
            'new',
            'retry',
            'left',
            'bottom',
            'unsolved',
            'hint',
            'odds',
          ] as const),
        ),
    ])();
    if (random(3) === 0) await input;
    if (random(50) > 0) continue;
    await session.settled();
    const save = await store.newestSave();
    if (save) expect(parseRecord(save)).toEqual(save);
  }
  const records = await history();
  for (const record of records) expect(parseRecord(record)).toEqual(record);
  expect(new Set(records.map(({ outcome }) => outcome)).size).toBe(3);
});
