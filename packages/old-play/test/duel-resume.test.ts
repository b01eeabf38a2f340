import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bbbv, gridOf, LEVELS } from '@minesweeper/core';
import { scratchFolder } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { randomPlan, type Plan } from '../src/index.ts';
import { openFileStore } from '../src/node/index.ts';
import { sit } from './sitting.ts';

const players = ['North', 'South'];
type Seat = ReturnType<typeof sit>;

async function startDuel(rounds: number, plan?: Plan) {
  const home = scratchFolder();
  const seat = sit({ store: openFileStore(home) });
  await seat.session.startDuel({ players, rounds }, plan);
  return { home, seat };
}

/** Another run on the same data, with nothing closed first, as after a kill. */
async function comeBack(home: string, before: Seat) {
  await before.session.settled();
  const seat = sit({ store: openFileStore(home), plan: randomPlan(LEVELS.beginner, {}) });
  const resumed = await seat.session.resume();
  await seat.session.settled();
  return { ...seat, resumed };
}

/** Opens the cells in order, after a hand-over or a pause if there is one. */
async function step({ session, open, time }: Seat, ...cells: string[]) {
  if (session.round.outcome !== 'unfinished') await session.act('new');
  if (session.round.paused) await session.act('pause');
  for (const cell of cells) {
    time.now += 100;
    await open(cell);
  }
}

const SAFE = 'B1 C1 D1 A2 B2 C2 D2 A3 B3 D3 A4 B4 C4 D4'.split(' ');
const MOVES = [...['B1', 'C1', 'A1'], ...SAFE, ...['A1'], ...['D4', 'C3']];

describe('a saved duel', () => {
  it('ends the same when it is cut off after every move', async () => {
    const whole = await startDuel(2);
    for (const cell of MOVES) await step(whole.seat, cell);

    const { home, seat: first } = await startDuel(2);
    let seat = first;
    for (const [i, cell] of MOVES.entries()) {
      if (i > 0) seat = await comeBack(home, seat);
      await step(seat, cell);
    }
    expect(seat.session.duel?.result).toEqual(whole.seat.session.duel?.result);
    expect(seat.session.duel?.result?.verdict).toBe('South wins');
    const games = await seat.history();
    expect(
      games.map(({ player, outcome, assists }) => [player, outcome, ...assists]).sort(),
    ).toEqual([
      ['North', 'lost'],
      ['North', 'lost'],
      ['South', 'lost'],
      ['South', 'won'],
    ]);
    expect(games.filter((game) => 'duel' in game)).toEqual([]);
    expect((await comeBack(home, seat)).resumed).toBe(false);
  });

  it('keeps the second board, and draws later rounds by the same rules', async () => {
    const plan = randomPlan(LEVELS.expert, { firstMove: 'safe' });
    const { home, seat: before } = await startDuel(2, plan);
    const lose = async ({ session }: Seat) => {
      await session.act('pause');
      await session.player.open(gridOf(session.round.record()).mines()[0]);
      return session.round.record();
    };
    const first = await lose(before);
    const seat = await comeBack(home, before);
    expect(seat.said()).toBe('Round 1 of 2. South, it is your turn.');
    await before.session.act('new');
    const second = await lose(seat);
    expect(second.mines).toEqual(before.session.round.record().mines);
    expect(bbbv(gridOf(second))).toBe(bbbv(gridOf(first)));
    await seat.session.act('new');
    const third = await lose(seat);
    expect(third).toMatchObject({ mineCount: 99, rules: { firstMove: 'safe' }, player: 'North' });
    expect([first.mines, second.mines]).not.toContainEqual(third.mines);
  });

  it('is there before its first move, still covered', async () => {
    const { home, seat: before } = await startDuel(3);
    const { session, said } = await comeBack(home, before);
    expect([session.status.phase, said()]).toEqual([
      'handover',
      'Round 1 of 3. North, it is your turn.',
    ]);
  });

  it('comes back paused, and still allows no help', async () => {
    const { home, seat: before } = await startDuel(1);
    await step(before, 'B1', 'C1');
    const { session, said } = await comeBack(home, before);
    expect(said()).toBe('Your unfinished duel is back, paused.');
    expect(session.status).toMatchObject({ phase: 'paused', timeMs: 100, clicks: 2 });
    await session.act('undo');
    expect(said()).toContain('A duel has no undo');
  });

  it.each([[['B1']], [['A1']], [['A1', 'B1']]])('is gone when left after %j', async (cells) => {
    const { home, seat } = await startDuel(1);
    for (const cell of cells) await step(seat, cell);
    await seat.session.act('beginner');
    expect(seat.said()).toContain('This would end the duel.');
    expect((await comeBack(home, seat)).resumed).toBe(true);
    await seat.session.act('beginner');
    expect(seat.session.duel).toBeUndefined();
    expect((await comeBack(home, seat)).resumed).toBe(false);
    expect(await seat.history()).toHaveLength(cells.length);
  });

  it('is not brought back by a window that closes after another has finished it', async () => {
    const { home, seat: before } = await startDuel(1);
    await step(before, 'A1');
    const seat = await comeBack(home, before);
    await step(seat, 'A1');
    await before.session.close();
    expect((await comeBack(home, seat)).resumed).toBe(false);
  });

  it.each([
    { players: ['Twin', 'Twin'] },
    { rounds: 0 },
    { second: [[9, 9]] },
    { turns: [{ cleared: 1 }] },
    { turns: Array(2).fill({ cleared: 0, timeMs: 0, clicks: 1 }) },
  ])('is reported and kept aside when it holds %j', async (damage) => {
    const { home, seat: before } = await startDuel(1);
    await step(before, 'B1');
    const file = join(home, 'saves', readdirSync(join(home, 'saves'))[0]);
    const save = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...save, duel: { ...save.duel, ...damage } }));
    const { resumed, said } = await comeBack(home, before);
    expect(resumed).toBe(false);
    expect(said()).toContain('damaged');
    expect(readdirSync(join(home, 'damaged'))).toHaveLength(1);
  });
});

it.each(['game', 'duel'])('an idle window that closes does not roll a %s back', async (kind) => {
  const home = scratchFolder();
  const first = sit({ store: openFileStore(home) });
  if (kind === 'duel') await first.session.startDuel({ players });
  await step(first, 'B1');
  const idle = await comeBack(home, first);
  await step(first, 'C1', 'D1');
  await idle.session.close();
  expect((await comeBack(home, first)).session.status.clicks).toBe(3);
});

it('keeps a duel from being ended by trying an old game again', async () => {
  const { seat } = await startDuel(1);
  await step(seat, 'B1', 'A1');
  await seat.session.tryAgain((await seat.history())[0], 1);
  expect(seat.said()).toContain('until the duel is over');
  expect(seat.session.duel).toBeDefined();
});
