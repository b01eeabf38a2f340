import { LEVELS, MinesweeperError, type GameRecord } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { MemoryStore } from '@minesweeper/storage';
import { describe, expect, test, vi } from 'vitest';
import { localCoach } from '../src/coach/solver-side.ts';
import { daily, readSettings, tryAgain, type Coach, type SessionAction } from '../src/index.ts';
import { openWindow, seeded, tiny } from './window.ts';

const cell = (x: number, y: number) => ({ x, y });
const playing = async (seed = 'a') => (await openWindow({ boards: seeded(seed) })).do('E5');

describe('a game', () => {
  test('is saved at each move, and moves to the history with its rank', async () => {
    const window = await (await openWindow({ name: 'Ada' })).do('E5');
    expect(await window.store.saves()).toMatchObject([{ game: { player: 'Ada', moves: [{}] } }]);
    await window.win();
    expect(window.said()).toMatch(/^You won in .* New record: #1 by time on Beginner/);
    expect(await window.store.saves()).toEqual([]);
    expect(await window.history()).toMatchObject([{ outcome: 'won', player: 'Ada', assists: [] }]);
  });

  test('is a personal best only when it beats an earlier win of the same player', async () => {
    const store = new MemoryStore();
    // Every win takes two clicks, so only the time can differ.
    const spec = { width: 2, height: 2, mines: 2 };
    const boards = { kind: 'random', spec, rules: { firstMove: 'safe', cascade: false } } as const;
    const isBest = async (name: string, thinkingMs: number) => {
      const window = await (await openWindow({ store, name, boards })).do('A1');
      window.time.now += thinkingMs;
      await window.win();
      const { isPersonalBest } = window.state;
      expect((await window.do('new')).state.isPersonalBest).toBe(false);
      return isPersonalBest;
    };
    expect(await isBest('Ada', 100)).toBe(false);
    expect(await isBest('Bo', 300)).toBe(false);
    expect(await isBest('Bo', 400)).toBe(false);
    expect(await isBest('Bo', 200)).toBe(true);
  });

  test.each<[unknown, string]>([
    [{ type: 'open', x: 0, y: 1 }, 'Expected cell: { x, y } in the action "open"'],
    [{ type: 'flag', at: cell(0, 1) }, 'Expected cell: { x, y } in the action "flag"'],
    [{ type: 'open', cell: null }, 'but got null'],
    [{ type: 'open', cell: [0, 1] }, 'but got an array'],
    [{ type: 'open', cell: { x: '0', y: '1' } }, 'Expected cell: { x, y }'],
    [{ type: 'move', action: 'open', x: 0, y: 1 }, 'Expected cell: { x, y }'],
    [{ type: 'cursor', to: 'A2' }, 'Expected a valid "to"'],
    [{ type: 'answer', yes: 'no' }, 'Expected a valid "yes"'],
    [{ type: 'pointer' }, 'Expected a valid "at"'],
    [{ type: 'reveal' }, '"reveal"'],
    [{ type: 'constructor' }, '"constructor"'],
    ['new', "Expected an action like { type: 'new' }"],
    [undefined, "Expected an action like { type: 'new' }"],
  ])('makes no move for %j, and says why', async (action, reason) => {
    const window = await openWindow({ boards: tiny() });
    await window.do('C1', { type: 'cursor', to: cell(0, 0) });
    await window.session.dispatch(action as SessionAction);
    expect(window.said()).toContain(reason);
    expect(window.state).toMatchObject({ phase: 'playing', clicks: 1, cursor: cell(0, 0) });
    expect((await window.do('A2')).state.phase).toBe('won');
  });

  test('takes a burst of actions in order', async () => {
    const { session } = await openWindow({ boards: tiny() });
    void session.dispatch({ type: 'open', cell: cell(2, 0) });
    void session.dispatch({ type: 'flag', cell: cell(0, 1) });
    void session.dispatch({ type: 'undo' });
    await session.dispatch({ type: 'open', cell: cell(0, 1) });
    expect(session.state).toMatchObject({ phase: 'won', clicks: 3, assisted: true });
  });

  test('comes back paused, with flags that were placed before the first open too', async () => {
    const flagged = await (
      await openWindow({ boards: seeded('a') })
    ).do({ type: 'flag', cell: cell(0, 0) });
    const again = await flagged.reload();
    expect([again.state.phase, again.state.scene.lookAt(0, 0)]).toEqual(['ready', 'flag']);
    await again.do('E5');
    expect((await again.grid()).mines()).toEqual((await (await playing()).grid()).mines());
    expect((await again.reload()).state).toMatchObject({ phase: 'paused', clicks: 2 });
  });

  test('keeps an undone loss as a loss', async () => {
    const window = await (await openWindow({ boards: tiny() })).do('C1', 'A1', 'undo', 'A2');
    const [lost, won] = await window.history();
    expect([lost.outcome, won.continues, won.assists]).toEqual(['lost', lost.id, ['undo']]);
  });

  test('stands still while it is paused or frozen, and the move that ends a pause is not made', async () => {
    const window = await (await playing()).do('pause');
    window.time.now += 3000;
    expect(window.state.scene.lookAt(4, 4)).toBe('covered');
    await window.do('A1');
    expect(window.state).toMatchObject({ phase: 'playing', clicks: 1 });
    window.time.now += 60_000;
    await window.do('neighbours');
    await vi.waitFor(() => expect(window.state.phase).toBe('paused'));
    expect(window.state.timeMs).toBeLessThan(1000);
  });

  test('pauses behind a panel, takes no move there, and goes on afterwards', async () => {
    const window = await (await playing()).do({ type: 'panel', open: true }, 'A1');
    expect(window.state).toMatchObject({ phase: 'paused', clicks: 1 });
    await window.do({ type: 'panel', open: false });
    expect(window.state.phase).toBe('playing');
  });

  test('names every cell that looks different to its listener', async () => {
    const window = await openWindow({ boards: seeded('redraw') });
    const look = (i: number) => {
      const [{ scene }, x, y] = [window.state, i % 9, Math.floor(i / 9)];
      return [scene.lookAt(x, y), scene.markAt(x, y), scene.oddsAt(x, y)].join();
    };
    const all = () => Array.from({ length: 81 }, (_, i) => look(i));
    let drawn = all();
    window.session.subscribe((_, cells) => {
      if (cells === 'all') drawn = all();
      else for (const { x, y } of cells) drawn[y * 9 + x] = look(y * 9 + x);
    });
    const press = { type: 'mouse', kind: 'lc', cell: cell(4, 4) } as const;
    for (const action of [
      press,
      { ...press, kind: 'lr' as const },
      'hint',
      'hint',
      'odds',
      'flag',
      'odds',
      'undo',
      'undo',
      'open',
      'pause',
      'pause',
      'new',
    ]) {
      await window.do(action);
      expect(drawn).toEqual(all());
    }
  });
});

describe('leaving a game in progress', () => {
  test.each(['new', 'retry', { type: 'level', spec: LEVELS.expert } as const])(
    'is instant for %j',
    async (action) => {
      const window = await (await playing()).do(action);
      expect([window.state.phase, window.asked()]).toEqual(['ready', undefined]);
      expect(await window.history()).toMatchObject([{ outcome: 'unfinished' }]);
      expect(await window.store.saves()).toEqual([]);
    },
  );

  test('asks before a replay is tried again, and a no changes nothing', async () => {
    const [replay] = await (await (await playing('b')).lose()).history();
    const window = await (await playing()).do({ type: 'enter', mode: tryAgain(replay, 1) });
    expect(window.asked()).toBe('This gives up the game in progress. Go ahead?');
    await window.do('no');
    expect([window.state.phase, await window.history()]).toEqual(['playing', []]);
  });

  test('tells a script the cost in place of asking', async () => {
    const window = await (
      await openWindow({ asks: false })
    ).do('E5', { type: 'enter', mode: daily() });
    expect([window.asked(), window.title()]).toEqual([undefined, 'Daily 2027-01-31']);
    expect(window.said()).toContain('This gives up the game in progress.');
  });

  test('costs nothing when the next board cannot be dealt', async () => {
    const coach: Coach = { ask: () => Promise.reject(new Error('No worker.')) };
    const window = await (
      await openWindow({ coach })
    ).do('E5', { type: 'enter', mode: daily() }, 'yes');
    expect([window.state.phase, window.said()]).toEqual(['playing', 'No worker.']);
  });

  test('for another save keeps it on offer', async () => {
    const first = await playing();
    const second = await (await openWindow({ store: first.store, boards: seeded('b') })).do('A1');
    const { key } = (await first.store.saves())[1];
    await second.do({ type: 'restore', key });
    expect([second.asked(), (await first.store.saves()).length]).toEqual([undefined, 2]);
  });
});

describe('help', () => {
  test('asks before the code is shown, and only then marks the game', async () => {
    const window = await (await playing()).do('share');
    expect(window.state).toMatchObject({ assisted: false, report: undefined });
    await window.do('yes');
    expect(window.state).toMatchObject({
      assisted: true,
      phase: 'playing',
      report: { type: 'share' },
    });
  });

  test('after an undo to the empty board points at the cell that is known to be safe', async () => {
    const boards = {
      ...seeded('u4', LEVELS.intermediate),
      rules: { firstMove: 'opening', cascade: true, noGuess: true },
    } as const;
    const window = await (await openWindow({ boards })).do('H8', 'undo', 'hint', 'hint', 'hint');
    expect(window.said()).toBe('Start at H8: it is safe.');
  });

  test('can be called off while the board is being found', async () => {
    const coach: Coach = {
      ask: (_topic, _question, options) =>
        new Promise((_, reject) =>
          options!.signal!.addEventListener('abort', () => reject(options!.signal!.reason)),
        ),
    };
    const window = await (
      await openWindow({ coach })
    ).do({ type: 'set', settings: { noGuess: true } });
    void window.do('E5');
    await vi.waitFor(() => expect(window.state.progress).toBeDefined(), 10_000);
    await window.do('cancel');
    expect([window.state.phase, window.state.progress, window.said()]).toEqual([
      'ready',
      undefined,
      'Cancelled.',
    ]);
    coach.ask = localCoach.ask;
    expect((await window.do('E5')).state.phase).toBe('playing');
  });
});

describe('a bot', () => {
  const fast = ['faster', 'faster', 'faster', 'faster'];
  const stuck = { name: 'stuck', move: () => new Promise<never>(() => undefined) };

  test('that plays from the start is only watched, and does not go on to a board that is opened', async () => {
    const window = await (await openWindow({ boards: seeded('a') })).do('bot', ...fast);
    expect(english(window.state.bot!.message)).toBe(
      'The bot best is playing, at 250 moves a second.',
    );
    await vi.waitFor(() => expect(window.state.ending).toBeDefined(), 60_000);
    expect([window.said().slice(0, 11), await window.history()]).toEqual(['The bot won', []]);
    await window.do('new');
    expect(window.state.bot?.speed).toBe(250);
    await window.do({ type: 'enter', mode: daily() });
    expect([window.state.bot, window.state.assisted]).toEqual([undefined, false]);
  });

  test('that is stopped hands over a game which is saved, kept and won by the person', async () => {
    const window = await (
      await openWindow({ boards: seeded('a') })
    ).do({ type: 'bot', bot: stuck }, 'bot', 'E5');
    await window.win();
    expect(window.said()).toMatch(/^You won .*\(assisted\)/);
    expect(await window.history()).toMatchObject([{ outcome: 'won', assists: ['bot'] }]);
    expect((await window.do('new')).state.bot).toBeUndefined();
  });

  test('takes over a game in progress only after the question', async () => {
    const window = await (await playing()).do('bot');
    expect([window.state.assisted, window.asked()]).toEqual([
      false,
      expect.stringContaining('assisted'),
    ]);
    await window.do('yes', ...fast);
    await vi.waitFor(
      async () => expect(await window.history()).toMatchObject([{ assists: ['bot'] }]),
      60_000,
    );
  });
});

describe('settings', () => {
  test('refuse a rule that the board has no room for', async () => {
    const window = await (
      await openWindow()
    ).do(
      { type: 'level', spec: { width: 9, height: 9, mines: 75 } },
      { type: 'set', settings: { noGuess: true } },
    );
    expect([window.state.settings.noGuess, window.said()]).toEqual([
      false,
      expect.stringContaining('room for 72'),
    ]);
  });

  test('apply at once to an untouched board, and to the mouse', async () => {
    const window = await (
      await openWindow()
    ).do({ type: 'set', settings: { cascade: false, leftChords: false } }, 'E5');
    await window.do(
      ...(['lc', 'lr'] as const).map((kind) => ({
        type: 'mouse' as const,
        kind,
        cell: cell(4, 4),
      })),
    );
    expect([window.title(), english(window.state.announcement!.message)]).toEqual([
      'Beginner, no cascade',
      'E5 is already open.',
    ]);
  });

  test('give a name that is set after a win to that win, but never take a named one', async () => {
    const window = await (
      await (await playing()).win()
    ).do({ type: 'set', settings: { name: 'Ada' } });
    await window.do({ type: 'set', settings: { name: 'Bo' } });
    expect(await window.history()).toMatchObject([{ player: 'Ada' }]);
  });

  test('give a resumed game to a name that is set afterwards', async () => {
    const window = await (await (await openWindow({ name: 'Ada' })).do('E5')).reload();
    expect(window.state.player).toBe('Ada');
    await (await window.do({ type: 'set', settings: { name: 'Bo' } }, 'resume')).win();
    expect(await window.history()).toMatchObject([{ player: 'Bo' }]);
  });

  test('are read as the first release stored them, and a bad one gives way', () => {
    const board = { size: { width: 30, height: 16 }, mines: 99, firstMove: 'safe', cascade: false };
    expect(readSettings({ board, numberClick: 'nothing', theme: 7 })).toMatchObject({
      width: 30,
      mines: 99,
      firstMove: 'safe',
      cascade: false,
      leftChords: false,
      theme: 'system',
    });
  });
});

test('a full store leaves a warning that stays, and gets the game once it has room', async () => {
  const store = new MemoryStore();
  const full = () => Promise.reject(new MinesweeperError('storage', 'The disk is full.'));
  const spies = [
    vi.spyOn(store, 'save').mockImplementation(full),
    vi.spyOn(store, 'discard').mockImplementation(full),
  ];
  const window = await (await openWindow({ store, boards: tiny() })).do('C1', 'A2');
  expect([window.state.phase, english(window.state.warning!)]).toEqual([
    'won',
    expect.stringContaining('disk is full'),
  ]);
  for (const spy of spies) spy.mockRestore();
  await window.do('new', 'C1');
  expect([
    window.state.warning,
    (await window.history()).map((game: GameRecord) => game.outcome),
  ]).toEqual([undefined, ['won']]);
});
