import { cpSync } from 'node:fs';
import { bbbv, gridOf, LEVELS } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { openNodeStore } from '@minesweeper/storage/node';
import { scratchFolder } from '@minesweeper/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { duel } from '../src/index.ts';
import { verdictOf } from '../src/modes/duel/standings.ts';
import { openWindow, seeded } from './window.ts';

const players = ['North', 'South'];
const won = (timeMs: number, clicks = 5) => ({ cleared: 1, timeMs, clicks });
const lost = (cleared: number, timeMs = 1) => ({ cleared, timeMs, clicks: 1 });

describe('a duel', () => {
  it.each([
    ['a slow win beats a loss', [lost(0.9), won(900)], 'South wins'],
    ['time decides between wins', [won(10, 9), won(20)], 'North wins'],
    ['clicks decide between equal times', [won(10, 6), won(10)], 'South wins'],
    ['the share cleared decides between losses', [lost(0.5, 900), lost(0.4)], 'North wins'],
    ['equal losses draw', [lost(0.5, 900), lost(0.5)], 'Draw'],
    ['a round each draws', [won(1), lost(0), lost(0), won(9)], 'Draw'],
  ])('%s', (_, turns, verdict) => {
    expect(english(verdictOf(players, turns))).toBe(verdict);
  });

  it.each([false, true])(
    'deals equal 3BV and one safe start through reloads, with sameBoard %s',
    async (sameBoard) => {
      const boards = {
        ...seeded('duel', LEVELS.intermediate),
        rules: { firstMove: 'any', cascade: true },
      } as const;
      let window = await (
        await openWindow({ boards })
      ).do({ type: 'enter', mode: duel({ players, rounds: 3, sameBoard }) });
      for (let turn = 0; turn < 6; turn++) {
        window = await (await window.do('resume', 'open')).reload();
        window = await (await (await window.do('resume')).lose()).reload();
      }
      const games = await window.history();
      expect(games.map(({ player, moves }) => [player, moves.length])).toEqual(
        [...players, ...players, ...players].map((name) => [name, 2]),
      );
      for (const [first, second] of [0, 2, 4].map((at) => games.slice(at, at + 2))) {
        expect([bbbv(gridOf(first)), first.start]).toEqual([bbbv(gridOf(second)), second.start]);
        expect(String(first.mines) === String(second.mines)).toBe(sameBoard);
      }
    },
  );

  it.each([[['Solo']], [['Twin', 'Twin']], [['North', ' ']]])('refuses the players %j', (names) => {
    expect(() => duel({ players: names })).toThrow(/two players/);
  });
});

it('takes up every save that version 1.0 wrote, with its moves and clicks', async () => {
  const folder = scratchFolder();
  cpSync(new URL('../../storage/test/fixtures/1.0/home', import.meta.url), folder, {
    recursive: true,
  });
  const store = await openNodeStore({ folder });
  onTestFinished(() => store.close());
  const saves = await store.saves();
  expect(saves.map(({ mode }) => mode.kind)).toEqual(
    expect.arrayContaining(['free', 'daily', 'duel']),
  );
  for (const { key, mode, game } of saves) {
    const window = await (await openWindow({ store })).do({ type: 'restore', key });
    const { left, right, double } = game!.clicks;
    const isBetweenTurns = mode.kind === 'duel' && !mode.game;
    expect(window.state).toMatchObject(
      isBetweenTurns ? { phase: 'handover' } : { phase: 'paused', clicks: left + right + double },
    );
    await window.session.close();
  }
  expect(await store.saves()).toEqual(saves);
});
