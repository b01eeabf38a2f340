// What happens between features: a second window, another player or a failing Store in mid-game.
import { EXAMPLES } from '@minesweeper/coach/lessons';
import {
  gridOf,
  LEVELS,
  MinesweeperError,
  startOf,
  fromPair,
  type GameRecord,
} from '@minesweeper/core';
import type { Store } from '@minesweeper/storage';
import { describe, expect, test, vi } from 'vitest';
import {
  daily,
  duel,
  freePlay,
  givenBoard,
  noteExported,
  noteShown,
  openBoard,
  renamePlayer,
  type SessionAction,
} from '../src/index.ts';
import { puzzles } from '../src/modes/learn/index.ts';
import { openWindow, seeded, tiny } from './window.ts';

type Window = Awaited<ReturnType<typeof openWindow>>;

const toDaily: SessionAction = { type: 'enter', mode: daily() };
const beginner: SessionAction = { type: 'level', spec: LEVELS.beginner };
const players = ['Ada', 'Bo'];
const toCode = (challenge?: { timeMs: number; clicks: number }): SessionAction => {
  const layout = { ...tiny().layout, start: { x: 2, y: 0 }, challenge };
  return { type: 'enter', mode: openBoard(givenBoard(layout, 'code')) };
};
const toChallenge = toCode({ timeMs: 9000, clicks: 3 });
const challengeOn = (record: GameRecord): SessionAction => {
  const challenge = { timeMs: 9000, clicks: 300 };
  const layout = { grid: gridOf(record), start: fromPair(startOf(record)!), challenge };
  return { type: 'enter', mode: openBoard(givenBoard(layout, 'code')) };
};
const flagMine = async (window: Window, index = 0): Promise<SessionAction> => ({
  type: 'flag',
  cell: (await window.grid()).mines()[index],
});

/** Two windows on one game in progress, both unpaused. */
async function both() {
  const first = await (await openWindow({ boards: seeded('a') })).do('E5');
  const second = await openWindow({ store: first.store });
  return [first, await second.do({ type: 'restore' }, 'resume')];
}

describe('a game that a second window gave up', () => {
  test.each<[string, (window: Window) => Promise<unknown>]>([
    ['reviewed', (window) => window.do(beginner, 'review')],
    ['retried', (window) => window.do('retry', 'open')],
    ['exported', async (window) => noteExported((await window.do(beginner)).store)],
    [
      'saved as a replay',
      async (window) =>
        noteShown(window.store, (await (await window.do(beginner)).history())[0], ''),
    ],
    [
      'retried by someone else',
      (window) => window.do('retry', { type: 'switch-player', name: 'Bo' }, 'open'),
    ],
  ])('and then %s is not taken back as unassisted', async (_, look) => {
    const [first, second] = await both();
    const flag = await flagMine(first);
    await look(second);
    await first.do(flag);
    expect([first.state.assisted, await first.history()]).toMatchObject([
      true,
      [{ outcome: 'unfinished' }],
    ]);
  });

  test('after the last export is taken back', async () => {
    const [first, second] = await both();
    const other = await openWindow({ store: first.store, boards: seeded('earlier') });
    await other.do('E5', 'new');
    await noteExported(first.store);
    const flag = await flagMine(first);
    await second.do(beginner);
    await first.do(flag);
    expect([first.state.assisted, (await first.history()).length]).toEqual([false, 1]);
  });
});

describe('a window that has fallen behind', () => {
  test.each<[string, (window: Window) => Promise<unknown>]>([
    ['takes a hint', (window) => window.do('hint')],
    ['hits a mine', (window) => window.lose()],
    ['retries the board', (window) => window.do('retry')],
  ])('and %s makes the game assisted in the other too', async (_, learn) => {
    const [stale, ahead] = await both();
    await ahead.do(await flagMine(ahead, 1));
    await learn(stale);
    await (await ahead.do(await flagMine(ahead, 2), 'resume')).win();
    const won = (await ahead.history()).filter(({ outcome }) => outcome === 'won');
    expect(won.map(({ assists }) => assists.length > 0)).toEqual([true]);
  });

  test('drops a question about the game that it no longer shows', async () => {
    const [stale, ahead] = await both();
    await ahead.do(await flagMine(ahead));
    await stale.do('share', 'yes');
    expect([stale.state.report, stale.state.assisted]).toEqual([undefined, false]);
  });

  test('cannot remove the newer save by writing twice in a row', async () => {
    const ahead = await (await openWindow({ boards: seeded('a') })).do('E5');
    const stale = await (await openWindow({ store: ahead.store })).do({ type: 'restore' });
    await ahead.do(await flagMine(ahead));
    const answer = holdAnswers(ahead.store);
    const done = Promise.all([stale.do('resume'), stale.do(beginner)]);
    await vi.waitFor(() => expect(stale.state.phase).toBe('ready'));
    answer();
    await done;
    expect([await ahead.store.saves(), await ahead.history()]).toMatchObject([
      [{ game: { moves: [{}, {}] } }],
      [],
    ]);
  });

  test('keeps a turn that it finished, though the duel is left before the write is refused', async () => {
    const stale = await (
      await openWindow({ boards: tiny() })
    ).do({ type: 'enter', mode: duel({ players }) }, 'resume', 'C1');
    const ahead = await (
      await openWindow({ store: stale.store })
    ).do({ type: 'restore' }, 'resume', 'A1');
    const answer = holdAnswers(ahead.store);
    const done = Promise.all([stale.do('A2'), stale.do(beginner), stale.do('yes')]);
    await vi.waitFor(() => expect(stale.title()).toBe('Beginner'));
    answer();
    await done;
    const [lost, won] = await ahead.history();
    expect([lost.outcome, won?.outcome, won?.continues]).toEqual(['lost', 'won', lost.id]);
    expect(await ahead.store.saves()).toMatchObject([{ mode: { turns: [{}] } }]);
  });
});

/** The Store writes at once, but its answers wait until the returned function is called. */
function holdAnswers(store: Store): () => void {
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  const save = store.save.bind(store);
  vi.spyOn(store, 'save').mockImplementation((...args) => save(...args).finally(() => held));
  return answer;
}

describe('a first try', () => {
  test('at the daily board is practice once another window has had it', async () => {
    const waiting = await (await openWindow()).do(toDaily);
    await (await (await (await openWindow({ store: waiting.store })).do(toDaily)).begin()).lose();
    await (await waiting.begin()).win();
    expect(
      (await waiting.history()).map((game) => [game.daily !== undefined, game.assists]),
    ).toEqual([
      [true, []],
      [false, ['retry']],
    ]);
  });

  test('at the daily board is not passed on to someone who has had theirs', async () => {
    const window = await (
      await (await (await openWindow({ name: 'Ada' })).do(toDaily)).begin()
    ).lose();
    await window.do({ type: 'switch-player', name: 'Bo' }, toDaily, {
      type: 'switch-player',
      name: 'Ada',
    });
    expect((await window.begin()).state.assisted).toBe(true);
  });

  test('at the daily board and one at a challenge on that board are the same try', async () => {
    const friend = await (await (await (await openWindow()).do(toDaily)).begin()).lose();
    const challenge = challengeOn((await friend.history())[0]);
    expect((await friend.do(challenge)).state.assisted).toBe(true);
    const window = await (await (await (await openWindow()).do(challenge)).begin()).lose();
    expect(window.state.assisted).toBe(false);
    expect((await window.do(toDaily)).state.assisted).toBe(true);
  });

  test('at a challenge is assisted after its board was played from a plain code', async () => {
    const window = await (await openWindow()).do(toCode(), 'C1', 'A1', toChallenge);
    expect(window.state.assisted).toBe(true);
  });

  test('at a challenge is assisted after a bot was watched on it', async () => {
    const window = await (await openWindow()).do(toChallenge, 'bot', 'yes');
    await vi.waitFor(() => expect(window.state.ending).toBeDefined(), 60_000);
    expect((await window.do(toChallenge)).state.assisted).toBe(true);
  });

  test('at a challenge is assisted once another window has had it, but not after a reload', async () => {
    const waiting = await (await openWindow()).do(toChallenge);
    const other = await (
      await (await openWindow({ store: waiting.store })).do(toChallenge, 'C1')
    ).reload();
    await other.do('resume', await flagMine(other));
    expect([other.state.assisted, (await waiting.do('C1')).state.assisted]).toEqual([false, true]);
  });
});

test.each([
  ['a file', tiny(), 'board'],
  ['a seed', seeded('a'), 'board'],
  ['chance', { kind: 'own', spec: LEVELS.expert } as const, 'duel'],
])('a duel on boards from %s says whether anyone could know them', async (_, boards, origin) => {
  let window = await (await openWindow({ boards })).do({ type: 'enter', mode: duel({ players }) });
  for (let turn = 0; turn < players.length; turn++) {
    await window.do('resume', boards.kind === 'given' ? 'C1' : 'open');
    window = await (await window.lose()).reload();
  }
  expect(await window.history()).toMatchObject([{ origin }, { origin }]);
});

test('a puzzle that had a hint is not rated after a reload', async () => {
  const toPuzzle: SessionAction = { type: 'enter', mode: puzzles({ code: EXAMPLES['1-2-1'] }) };
  const hinted = await (await openWindow()).do(toPuzzle, 'hint', 'hint', 'hint');
  const cell = hinted.state.cursor;
  const window = await (await hinted.reload()).do(toPuzzle, { type: 'open', cell });
  expect([window.state.phase, await window.store.documents('', 'attempt')]).toEqual(['won', []]);
});

describe('the player', () => {
  test('is not the guest whose turn of a duel is taken up', async () => {
    const window = await (
      await openWindow()
    ).do({ type: 'set', settings: { name: 'Cy' } }, { type: 'enter', mode: duel({ players }) });
    expect((await window.reload()).state.player).toBe('Cy');
  });

  const adaPlays = async () =>
    (await openWindow({ boards: seeded('a') })).do(
      { type: 'set', settings: { name: 'Ada' } },
      'E5',
    );

  test('who is switched to gets a new board, and the game in progress stays its player’s', async () => {
    const window = await (await adaPlays()).do({ type: 'switch-player', name: 'Bo' }, 'new');
    expect([window.state.player, await window.history(), await window.store.saves()]).toMatchObject(
      ['Bo', [], [{ game: { player: 'Ada' } }]],
    );
  });

  test('who is renamed plays on', async () => {
    const window = await adaPlays();
    await renamePlayer(window.store, 'Ada', 'Al');
    await (await window.do({ type: 'switch-player', name: 'Al' })).win();
    expect(await window.history()).toMatchObject([{ player: 'Al', outcome: 'won' }]);
  });

  test.each([{}, { name: 'Ada' }])(
    'who is renamed elsewhere is renamed here, with %j',
    async (options) => {
      const { store } = await adaPlays();
      const window = await (await openWindow({ store, ...options })).do('restore', 'resume');
      await renamePlayer(store, 'Ada', 'Al');
      await window.lose();
      await window.do('new', 'E5');
      expect([window.state.player, await store.players(), await store.saves()]).toMatchObject([
        'Al',
        [{ name: 'Al', games: 1 }],
        [{ game: { player: 'Al' } }],
      ]);
    },
  );

  test('who takes a name that a rename has freed keeps it', async () => {
    const window = await openWindow();
    await renamePlayer(window.store, 'Ada', 'Al');
    await window.do({ type: 'set', settings: { name: 'Ada' } }, 'E5');
    const later = await (await openWindow({ store: window.store, name: 'Ada' })).do('E5');
    expect([window.state.player, later.state.player]).toEqual(['Ada', 'Ada']);
  });

  test('who was the last opponent is offered under the new name', async () => {
    const window = await (await openWindow()).do({ type: 'set', settings: { opponent: 'Bo' } });
    await renamePlayer(window.store, 'Bo', 'Bob');
    const windows = [await window.do('E5'), await openWindow({ store: window.store })];
    expect(windows.map(({ state }) => state.settings.opponent)).toEqual(['Bob', 'Bob']);
  });

  test.each(['open', 'saved'])('of a duel that is %s is renamed in it', async (state) => {
    let window = await openWindow({ boards: tiny() });
    await window.do({ type: 'enter', mode: duel({ players }) }, 'resume', 'C1');
    if (state === 'saved') await window.session.close();
    await renamePlayer(window.store, 'Ada', 'Al');
    await renamePlayer(window.store, 'Bo', 'Ada');
    if (state === 'saved') window = await (await window.reload()).do('resume');
    await window.do('A1', 'new');
    expect(window.title()).toBe('Ada, 3x2/1');
    await window.do('resume', 'C1', 'A2');
    expect(await window.history()).toMatchObject([{ player: 'Al' }, { player: 'Ada' }]);
  });
});

test('a Session that keeps no scores calls no win a record', async () => {
  const tonesOfWin = async (keepsScores: boolean) => {
    const window = await openWindow({
      boards: { kind: 'own', spec: LEVELS.beginner },
      keepsScores,
    });
    await (await window.do('E5')).win();
    return window.state.notices.map(({ tone }) => tone);
  };
  expect(await tonesOfWin(true)).toContain('record');
  expect(await tonesOfWin(false)).toEqual(['won']);
});

describe('a Store that fails', () => {
  function fill(store: Store): () => void {
    const full = () => Promise.reject(new MinesweeperError('storage', 'The disk is full.'));
    const spies = (['save', 'discard', 'add'] as const).map((name) =>
      vi.spyOn(store, name).mockImplementation(full),
    );
    return () => spies.forEach((spy) => spy.mockRestore());
  }

  test('cannot keep a game on offer, so setting one aside asks first', async () => {
    const window = await openWindow({ boards: seeded('a') });
    fill(window.store);
    await window.do('E5', { type: 'enter', mode: freePlay(), keepSave: true });
    expect([window.state.phase, window.asked()]).toEqual([
      'paused',
      expect.stringContaining('Go ahead?'),
    ]);
  });

  test.each(['the next game', 'closing'])(
    'gets a lost game at %s, and does not offer it again',
    async (when) => {
      const window = await (await openWindow({ boards: seeded('a') })).do('E5');
      const [{ key }] = await window.store.saves();
      const makeRoom = fill(window.store);
      await window.lose();
      makeRoom();
      await (when === 'closing' ? window.session.close() : window.do('new', 'E5'));
      expect(await window.history()).toMatchObject([{ outcome: 'lost' }]);
      expect((await window.store.saves()).map((save) => save.key)).not.toContain(key);
    },
  );

  test('gets a duel’s last turn at closing', async () => {
    const window = await (
      await openWindow({ boards: tiny() })
    ).do({ type: 'enter', mode: duel({ players }) }, 'resume', 'C1');
    const makeRoom = fill(window.store);
    await window.do('A1');
    makeRoom();
    expect([(await window.reload()).title(), (await window.history()).length]).toEqual([
      'Bo, 3x2/1',
      1,
    ]);
  });
});
