import { LEVELS } from '@minesweeper/core';
import type { SessionAction } from '@minesweeper/play';
import { race, ranked } from '@minesweeper/play/online';
import { describe, expect, test } from 'vitest';
import {
  answered,
  boardOf,
  classroom,
  flag,
  flagOne,
  SAFE,
  SPEC,
  type Device,
} from './rig/devices.ts';
import { eventually } from './rig/players.ts';

describe('a second window', () => {
  const PLAYED_ON = 'Another window has played on, so here is the game as it stands there.';
  const toExpert = ({ player }: Device): SessionAction => ({
    type: 'enter',
    mode: ranked(player, 'expert'),
  });

  test.each<[string, (SessionAction | string)[], string]>([
    ['leaves', [{ type: 'level', spec: LEVELS.beginner }], ''],
    ['asks for a new game', ['new'], 'This game was still under way, and its clock has run on.'],
  ])('that has fallen behind and %s does not end the ranked game', async (_, actions, said) => {
    const { ada, otherWindow } = await classroom();
    const stale = await otherWindow();
    await stale.do(toExpert(stale));
    await ada.do(toExpert(ada), 'H8');
    await ada.reaches('playing');
    await stale.do(...actions);
    await flagOne(ada);
    expect([ada.state.phase, stale.said()]).toEqual(['playing', said]);
  });

  async function twoAtDaily(...shared: string[]) {
    const { ada, otherWindow } = await classroom();
    await ada.do({ type: 'enter', mode: ranked(ada.player, 'daily') }, ...shared);
    await answered(ada);
    const stale = await otherWindow();
    await stale.do({ type: 'enter', mode: ranked(stale.player, 'daily') });
    return { ada, stale };
  }

  test('that has fallen behind catches up, and its click is played once', async () => {
    const { ada, stale } = await twoAtDaily('B2');
    await ada.do('E1', 'E2');
    await answered(ada);
    await stale.do('E4');
    await answered(stale);
    expect(boardOf(stale).map((row) => row[4])).toEqual([2, 3, 'hidden', 2]);
    expect([stale.state.clicks, stale.said()]).toEqual([4, '']);
  });

  test('does not chord on flags that the other has moved', async () => {
    const { ada, stale } = await twoAtDaily('B2');
    await ada.do(flag(3, 0), flag(3, 2));
    await answered(ada);
    await stale.do('C1');
    await answered(stale);
    expect([stale.state.clicks, stale.said()]).toEqual([3, PLAYED_ON]);
  });

  test('does not play a first click that is no longer safe', async () => {
    const { ada, otherWindow } = await classroom();
    const stale = await otherWindow();
    await stale.do(toExpert(stale));
    await ada.do(toExpert(ada), 'H8');
    await ada.reaches('playing');
    await stale.do('A1');
    await answered(stale);
    expect([boardOf(stale), stale.said()]).toEqual([boardOf(ada), PLAYED_ON]);
  });

  test('stores a race’s game once, as does a reload after the end', async () => {
    const { ada, otherWindow } = await classroom();
    await ada.do({ type: 'enter', mode: race(ada.player, { ...SPEC, seats: 2 }) });
    const code = ada.code();
    const arrive = async () => {
      const window = await otherWindow();
      await window.do({ type: 'enter', mode: race(window.player, code) });
      return window;
    };
    const second = await arrive();
    await ada.choose('slow');
    await Promise.all([ada.reaches('playing'), second.reaches('playing')]);
    await ada.do(...SAFE);
    await ada.reaches('won');
    for (const window of [ada, second, await arrive()]) {
      await eventually(() => expect(window.state.ending?.record).toBeDefined());
      await window.do('cancel');
      expect([window.headline(), window.state.warning]).toEqual(['You win the race!', undefined]);
    }
    expect(await ada.history()).toMatchObject([{ outcome: 'won' }]);
  });

  test('whose seat the first gave up in the lobby watches, and can sit down again', async () => {
    const { ada, otherWindow } = await classroom();
    await ada.do({ type: 'enter', mode: race(ada.player, SPEC) });
    const second = await otherWindow();
    const join: SessionAction = { type: 'enter', mode: race(second.player, ada.code()) };
    await second.do(join);
    await ada.choose('leave');
    await ada.do('yes');
    await eventually(() => expect(second.table()).toEqual([]));
    await second.do(join);
    expect(second.table()).toEqual(['Ada|you, host']);
  });
});
