import { bbbv, gridOf, LEVELS } from '@minesweeper/core';
import { describe, expect, it } from 'vitest';
import { randomPlan } from '../src/index.ts';
import { sit } from './sitting.ts';

const players = ['North', 'South'];
type Seat = ReturnType<typeof sit>;

async function verdictOf(...turns: ((seat: Seat) => Promise<void>)[]) {
  const seat = sit();
  await seat.session.startDuel({ players, rounds: turns.length / 2 });
  for (const [i, turn] of turns.entries()) {
    if (i > 0) await seat.session.act('new');
    expect(seat.session.status.phase).toBe('handover');
    expect(seat.said()).toContain(`${players[i % 2]}, it is your turn.`);
    await seat.session.act('open');
    await turn(seat);
  }
  return seat.session.duel?.result?.verdict;
}

const winIn = (stepMs: number) => (seat: Seat) => seat.clear(stepMs);
const loseAfter =
  (...cells: string[]) =>
  (seat: Seat) =>
    seat.open(...cells, 'A1');
const winWastefully = async (seat: Seat) => {
  await seat.open('B1', 'B1');
  await seat.clear();
};

describe('a duel', () => {
  it.each([
    ['a slow win beats a loss', [loseAfter('B1', 'C1'), winIn(900)], 'South wins'],
    ['time decides between wins', [winIn(10), winIn(20)], 'North wins'],
    ['clicks decide between equal times', [winWastefully, winIn(0)], 'South wins'],
    [
      'the share cleared decides between losses',
      [loseAfter('B1', 'C1'), loseAfter('B1')],
      'North wins',
    ],
    ['equal games draw', [loseAfter('B1'), loseAfter('D4')], 'Draw'],
    ['a round each draws', [winIn(1), loseAfter(), loseAfter(), winIn(9)], 'Draw'],
  ])('%s', async (_, turns, verdict) => {
    expect(await verdictOf(...turns)).toBe(verdict);
  });

  it.each([false, true])(
    'deals equal 3BV and one safe start, with sameBoard %s',
    async (sameBoard) => {
      const { session } = sit({ plan: randomPlan(LEVELS.expert, { firstMove: 'any' }, 'duel') });
      await session.startDuel({ players, rounds: 5, sameBoard });
      for (let round = 0; round < 5; round++) {
        const games = [];
        for (let turn = 0; turn < 2; turn++) {
          await session.act('pause');
          const record = session.round.record();
          expect(gridOf(record).isMine(...record.start!)).toBe(false);
          games.push(record);
          await session.player.open(gridOf(record).mines()[0]);
          await session.act('new');
        }
        expect(bbbv(gridOf(games[0]))).toBe(bbbv(gridOf(games[1])));
        expect(games[0].start).toEqual(games[1].start);
        expect(String(games[0].mines) === String(games[1].mines)).toBe(sameBoard);
      }
    },
  );

  it('allows no help, and a rematch lets the other begin', async () => {
    const { session, open, said } = sit();
    await session.startDuel({ players });
    await open('B1', 'B1');
    for (const control of ['undo', 'hint', 'odds', 'retry', 'bot', 'new', 'daily'] as const)
      await session.act(control);
    expect(await session.share()).toBeUndefined();
    expect(session.status).toMatchObject({ phase: 'playing', assisted: false, clicks: 1 });
    for (let turn = 0; turn < 2; turn++) {
      await open('A1', 'A1');
      expect((await session.gameToReview()) !== undefined).toBe(turn === 1);
      await session.act('new');
    }
    expect(said()).toBe('South, it is your turn.');
  });

  it.each([[['Solo']], [['Twin', 'Twin']], [['North', ' ']]])(
    'refuses the players %j',
    async (names) => {
      await expect(sit().session.startDuel({ players: names })).rejects.toThrow(/two players/);
    },
  );
});
