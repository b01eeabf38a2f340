import { LEVELS } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { describe, expect, test } from 'vitest';
import { daily, duel, freePlay, openBoard, type SessionAction } from '../src/index.ts';
import { openWindow, seeded, tiny, TODAY } from './window.ts';

const toDaily: SessionAction = { type: 'enter', mode: daily() };
const beginner: SessionAction = { type: 'level', spec: LEVELS.beginner };
const players = ['Ada', 'Bo'];

describe('the daily board', () => {
  const opened = async () => (await openWindow()).do(toDaily);

  test('takes no first move but the marked one, and says where that is', async () => {
    const window = await opened();
    const { x, y } = window.state.cursor;
    expect(window.state.scene.markAt(x, y)).toBe('start');
    await window.do({ type: 'open', cell: { x: (x + 5) % 16, y } });
    expect([window.state.phase, window.said()]).toEqual([
      'ready',
      expect.stringContaining('begins this board at'),
    ]);
  });

  test.each([beginner, 'new', 'retry'])('asks before %j uses up the first try', async (action) => {
    const window = await (await (await opened()).begin()).do(action, action);
    expect([window.asked(), await window.history()]).toEqual([
      expect.stringContaining('first try'),
      [],
    ]);
  });

  test('is not spoilt by a bot, a retry or a code while it is untouched', async () => {
    const window = await (await opened()).do('bot', 'retry', 'share');
    expect(window.state).toMatchObject({ assisted: false, report: undefined, bot: undefined });
    await (await (await window.begin()).lose()).do(toDaily);
    expect([window.state.assisted, window.said()]).toEqual([
      true,
      expect.stringContaining('practice'),
    ]);
  });

  test('keeps its date and its line to copy after midnight', async () => {
    const window = await (await (await opened()).begin()).reload();
    window.time.date = '2027-02-01T00:00:01Z';
    await (await window.do('resume')).win();
    expect(window.title()).toBe(`Daily ${TODAY}`);
    expect(window.state.sheet?.copy).toMatch(`Minesweeper daily ${TODAY}: won in`);
  });

  test('gives its streak and its line to share in the sheet alone', async () => {
    const window = await (await opened()).begin();
    await window.win();
    const { state } = window;
    expect(english(state.sheet!.beforeCopy!)).toBe('Your daily streak is 1 day. To share:');
    expect(state.notices.map(({ message }) => english(message)).join()).not.toMatch(/streak/);
  });

  test('is followed by a board under the player’s own rules', async () => {
    expect((await (await opened()).do('new')).title()).toBe('Intermediate');
  });

  test('carries its first try on, in this window or another', async () => {
    const first = await (await (await opened()).begin()).do(toDaily);
    const second = await (await openWindow({ store: first.store })).do(toDaily);
    expect([first.asked(), second.state.clicks, await first.history()]).toEqual([undefined, 1, []]);
  });
});

describe('a challenge', () => {
  const open = (timeMs: number, clicks: number): SessionAction => {
    const board = tiny(false);
    const layout = { ...board.layout, start: { x: 2, y: 0 }, challenge: { timeMs, clicks } };
    return { type: 'enter', mode: openBoard({ ...board, origin: 'code', layout }) };
  };

  test.each([
    [9000, 3, 'You beat the challenge of 9.00 s and 3 clicks.'],
    [9000, 1, 'You beat the challenge’s time of 9.00 s, but not its 1 click.'],
    [0, 3, 'You beat the challenge’s 3 clicks, but not its time of 0.00 s.'],
    [0, 2, 'The challenge of 0.00 s and 2 clicks stands.'],
  ])('of %i ms and %i clicks says just what was beaten', async (timeMs, clicks, sentence) => {
    expect((await (await openWindow()).do(open(timeMs, clicks), 'C1', 'A2')).said()).toContain(
      sentence,
    );
  });

  test('is shared whole and at no cost, and is left only after the question', async () => {
    const window = await (await openWindow()).do(open(9000, 3), 'A1', 'share');
    expect(window.state).toMatchObject({
      phase: 'ready',
      assisted: false,
      report: { challenge: expect.any(String) },
    });
    expect((await window.do(beginner)).asked()).toContain('gives up the challenge');
  });

  test('is assisted when its link is opened again', async () => {
    const window = await (await (await openWindow()).do(open(9000, 3), 'C1', 'A1')).reload();
    await window.do(open(9000, 3), 'C1', 'A2');
    expect(window.said()).toContain('stands, since you had help');
  });
});

describe('a duel', () => {
  const begun = async (rounds = 1) =>
    (await openWindow({ boards: tiny() })).do({ type: 'enter', mode: duel({ players, rounds }) });
  const rows = (window: Awaited<ReturnType<typeof begun>>) =>
    window.state.sheet?.table?.rows.map((row) => row.map(({ text }) => english(text)));

  test.each<SessionAction>([
    beginner,
    toDaily,
    { type: 'enter', mode: freePlay(seeded('x')) },
    { type: 'enter', mode: openBoard(tiny()) },
    { type: 'enter', mode: duel({ players }) },
  ])('is left by door %# only after the question, however often it is tried', async (action) => {
    const window = await (
      await begun()
    ).do('resume', 'C1', { type: 'panel', open: true }, action, action);
    expect([window.asked(), window.title()]).toEqual([
      'This ends the duel. Go ahead?',
      'Ada, 3x2/1',
    ]);
    await window.do('yes');
    expect(await window.history()).toMatchObject([{ player: 'Ada', outcome: 'unfinished' }]);
  });

  test('offers no help', async () => {
    const window = await (
      await begun()
    ).do('resume', 'C1', 'hint', 'odds', 'undo', 'retry', 'bot', 'share', 'new');
    expect(window.state).toMatchObject({ assisted: false, clicks: 1, offers: ['pause'] });
  });

  test('shows the standings between turns, and its result after a reload', async () => {
    let window = await (await (await begun()).do('resume', 'C1', 'A1')).reload();
    expect([window.state.phase, window.said()]).toEqual(['handover', 'Bo, it is your turn.']);
    expect(english(window.state.sheet!.lines![0])).toBe('To beat: lost, 80% cleared.');
    window = await (await (await window.do('resume', 'C1')).reload()).do('resume', 'A2');
    window = await window.reload();
    expect(english(window.state.sheet!.headline!)).toBe('Bo wins');
    expect(rows(window)).toEqual([
      ['Round 1', 'lost, 80% cleared', expect.stringMatching(/^won, .* 2 clicks/)],
    ]);
    expect((await window.history()).map(({ player }) => player)).toEqual(players);
    expect((await window.do('new')).said()).toBe('Bo, it is your turn.');
  });

  test('is not rolled back by a window that was left at its first turn', async () => {
    const ahead = await begun(2);
    const stale = await (await openWindow({ store: ahead.store })).do({ type: 'restore' });
    await ahead.do('resume', 'C1', 'A1', 'new', 'resume', 'C1', 'A2', 'new', 'resume', 'C1', 'A2');
    await stale.do('resume');
    expect([stale.title(), rows(stale)?.length]).toEqual(['Bo, 3x2/1', 2]);
    expect(await ahead.store.saves()).toMatchObject([{ mode: { turns: [{}, {}, {}] } }]);
  });
});

describe('two windows on one game', () => {
  const both = async () => {
    const first = await (await openWindow({ boards: seeded('a') })).do('E5');
    return [first, await (await openWindow({ store: first.store })).do({ type: 'restore' })];
  };
  const flag = (x: number): SessionAction => ({ type: 'flag', cell: { x, y: 8 } });

  test('keep the game that is played on, though the other gave it up', async () => {
    const [first, second] = await both();
    await (await second.do(beginner)).session.close();
    const again = await (await first.do(flag(0))).reload();
    expect([again.state.clicks, again.state.assisted, await again.history()]).toEqual([
      2,
      false,
      [],
    ]);
  });

  test('count only the first result', async () => {
    const [first, second] = await both();
    await first.lose();
    await second.do('resume');
    expect(second.said()).toContain('only that result counts');
    await (await second.do('resume')).win();
    const [lost, won] = await first.history();
    expect([lost.outcome, won.outcome, won.continues]).toEqual(['lost', 'won', lost.id]);
  });

  test('never write over each other’s moves', async () => {
    const [first, second] = await both();
    const [a, b] = (await first.grid()).mines();
    await first.do({ type: 'flag', cell: a });
    await (await second.do('resume', { type: 'flag', cell: b })).do('resume');
    expect([a, b].map(({ x, y }) => second.state.scene.lookAt(x, y))).toEqual(['flag', 'hidden']);
  });
});
