import { gridOf, LEVELS, toPair } from '@minesweeper/core';
import {
  HumanPlayer,
  layoutPlan,
  MemoryStore,
  randomPlan,
  Session,
  WorkerCoach,
  type SessionOptions,
} from '../src/index.ts';
import { dailyBoard, noGuessGrid } from '@minesweeper/coach';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { answerRequest } from '../src/coach/serve.ts';

class Unseen extends HumanPlayer {
  protected draw() {}
}

/** Messages are cloned both ways, as they are to a worker. A `stuck` one never answers. */
function coachBehindMessages(worker = { stuck: false, terminated: 0 }) {
  return new WorkerCoach((onReply) => ({
    postMessage: (request) =>
      worker.stuck ||
      answerRequest(structuredClone(request), (reply) => onReply(structuredClone(reply))),
    terminate: () => worker.terminated++,
  }));
}

function sit(options: Pick<SessionOptions, 'plan'> & Partial<SessionOptions>) {
  const store = options.store ?? new MemoryStore();
  const session = new Session({
    player: new Unseen(),
    coach: coachBehindMessages(),
    ...options,
    store,
  });
  onTestFinished(() => session.close());
  const said = async () => {
    await session.settled();
    return session.table.notices.shown.map(({ text }) => text).join(' ');
  };
  return { session, player: session.player, store, said };
}

const noGuess = randomPlan(LEVELS.intermediate, { noGuess: true }, 'coached');

describe('hints', () => {
  it('lead through a whole no-guess game, which then counts as assisted', async () => {
    const { session, player } = sit({ plan: noGuess });
    await player.open({ x: 2, y: 13 });
    for (let hints = 0; session.round.outcome === 'unfinished' && hints < 400; hints++) {
      for (let step = 0; step < 3; step++) void session.act('hint');
      await session.settled();
      const mark = player.markAt(player.cursor.x, player.cursor.y);
      expect(['safe', 'mine']).toContain(mark);
      await session.act(mark === 'safe' ? 'open' : 'flag');
    }
    expect(session.round.record()).toMatchObject({ outcome: 'won', assists: ['hint'] });
  });

  it('cost nothing before a protected first move', async () => {
    const { session, said } = sit({ plan: noGuess });
    await session.act('hint');
    expect([await said(), session.status.assisted]).toEqual([
      expect.stringMatching(/Start anywhere/),
      false,
    ]);
  });
});

it('odds follow the moves and pay no heed to a wrong flag', async () => {
  const { session, player } = sit({
    plan: layoutPlan({ grid: drawGrid('m..', '...') }, 'board', { choice: { cascade: false } }),
  });
  await Promise.all([
    session.act('odds'),
    player.toggleFlag({ x: 2, y: 0 }),
    player.open({ x: 1, y: 0 }),
  ]);
  await session.settled();
  expect(player.oddsAt(2, 0)).toBeCloseTo(1 / 5);
  await player.open({ x: 2, y: 1 });
  await session.settled();
  expect([player.oddsAt(0, 0), player.oddsAt(2, 0), player.oddsAt(1, 0)]).toEqual([
    0.5,
    0,
    undefined,
  ]);
});

describe('a no-guess board', () => {
  it('can be cancelled while it is sought, and then asked for again', async () => {
    const worker = { stuck: true, terminated: 0 };
    const { session, player, said } = sit({ plan: noGuess, coach: coachBehindMessages(worker) });
    void player.toggleFlag({ x: 0, y: 0 });
    void player.open({ x: 9, y: 9 });
    await vi.waitUntil(() => session.table.work.progress, 60_000);
    await session.act('cancel');
    expect([await said(), worker.terminated, session.status.phase]).toEqual([
      'Cancelled.',
      1,
      'ready',
    ]);

    worker.stuck = false;
    await player.open({ x: 5, y: 5 });
    const { grid } = noGuessGrid({
      spec: noGuess.spec,
      seed: 'coached',
      index: 0,
      first: { x: 5, y: 5 },
    });
    expect(gridOf(session.round.record()).mines()).toEqual(grid.mines());
    expect(player.lookAt(0, 0)).toBe('flag');
  });

  it('that cannot exist gets a message, and no board', async () => {
    const { session, player, said } = sit({
      plan: randomPlan({ width: 4, height: 2, mines: 1 }, { noGuess: true }),
    });
    await player.open({ x: 1, y: 0 });
    expect(await said()).toMatch(/board/);
    expect(session.round.record().mines).toBeNull();
  });
});

it('the daily board counts once: a first try is resumed, and a later one is practice', async () => {
  const options = {
    plan: { kind: 'daily' as const },
    store: new MemoryStore(),
    today: () => new Date('2027-01-31T23:59:00Z'),
  };
  const { grid, start } = dailyBoard('2027-01-31');
  const first = sit(options);
  expect(await first.session.share()).toBeUndefined();
  await first.session.act('open');
  expect(first.session.round.record()).toMatchObject({ daily: '2027-01-31', start: toPair(start) });
  await first.session.close();

  const second = sit(options);
  expect(await second.said()).toMatch(/is back/);
  await second.session.act('pause');
  await second.player.open(grid.mines()[0]);
  await second.session.act('daily');
  expect(await second.said()).toMatch(/practice/);
  expect(second.session.round.record().daily).toBeUndefined();
});

describe('a bot', () => {
  const finish = async (session: Session) => {
    await session.watch('best');
    for (let i = 0; i < 9; i++) await session.act('faster');
    await vi.waitUntil(() => session.round.outcome !== 'unfinished', 60_000);
    await session.settled();
  };
  const plan = randomPlan(LEVELS.beginner, { noGuess: true }, 'watched');

  it('finishes a person’s game, which then counts as assisted', async () => {
    const { session, player, store } = sit({ plan });
    await player.open({ x: 4, y: 4 });
    await finish(session);
    expect(await store.find(session.round.record().id)).toMatchObject({
      outcome: 'won',
      assists: ['bot'],
    });
    expect(session.autoplay).toBeUndefined();
  });

  it('that is only watched leaves the history alone', async () => {
    const { session, store } = sit({ plan });
    await finish(session);
    expect([session.round.outcome, (await store.summary()).latest]).toEqual(['won', undefined]);
  });
});
