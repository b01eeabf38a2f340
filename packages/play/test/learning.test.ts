import { EXAMPLES, LESSONS } from '@minesweeper/coach/lessons';
import { puzzleByCode } from '@minesweeper/coach';
import { cellName, fromPair, LEVELS, parseCell, PATTERNS, type CellPair } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { analyse } from '@minesweeper/solver';
import { MemoryStore } from '@minesweeper/storage';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { ModeStarter, SessionOptions } from '../src/index.ts';
import {
  bookmarked,
  lesson,
  lessonRows,
  mistakes,
  practise,
  puzzles,
  rush,
  trainingOverview,
  type Device,
} from '../src/modes/learn/index.ts';
import { openWindow, seeded } from './window.ts';

const typed = { device: (): Device => 'typed' };
const nameOf = (cell: CellPair) => cellName(fromPair(cell));

afterEach(() => void vi.useRealTimers());

/** A window that answers puzzles from what it shows, as a person would. */
async function practising(mode?: ModeStarter, options: Partial<SessionOptions> = {}) {
  const window = await openWindow(options);
  if (mode) await window.do({ type: 'enter', mode });
  const position = () => {
    const { scene, minesLeft } = window.state;
    const rows = Array.from({ length: scene.height }, (_, y) =>
      Array.from({ length: scene.width }, (_, x) =>
        String(scene.lookAt(x, y)).replace('hidden', '*').replace('flag', 'F'),
      ).join(''),
    );
    return {
      width: scene.width,
      height: scene.height,
      rows,
      mines: minesLeft + rows.join('').split('F').length - 1,
    };
  };
  const byRisk = () => {
    const { rows } = position();
    return analyse(position())
      .probabilities.flatMap((row, y) =>
        row.flatMap((risk, x) => (rows[y][x] === '*' ? { x, y, risk: risk! } : [])),
      )
      .sort((a, b) => a.risk - b.risk)
      .map(cellName);
  };
  return Object.assign(window, {
    position,
    right: () => window.do(byRisk()[0]),
    wrong: () => window.do(byRisk().at(-1)!),
    choose: (id: string) =>
      window.do(window.state.choices.find((choice) => choice.id === id)!.action),
    sheet: () =>
      [window.state.sheet?.headline ?? [], window.state.sheet?.lines ?? []]
        .flat()
        .map(english)
        .join(' '),
    overview: (player = '') =>
      trainingOverview(window.store, player, {}, new Date(window.time.date)),
  });
}

describe('the tutorial', () => {
  it('leads to a win by opening, flagging and chording, and no move can lose it', async () => {
    const window = await practising(lesson('tutorial', typed));
    await window.do('E2');
    expect(window.said()).toMatch(/^Type B2/);
    await window.do('B2', { type: 'flag', cell: { x: 3, y: 2 } }, 'D4', 'D4', 'E2');
    expect(window.said()).toMatch(/^E2 is a mine/);
    while (window.state.phase === 'playing')
      await window.do(nameOf(analyse(window.position()).safe[0]));
    expect(window.state.phase).toBe('won');
    expect((await lessonRows(window.store, ''))[0].isDone).toBe(true);
    expect(await window.history()).toEqual([]);
  });

  it.each([
    ['mouse', 'Right-click D3'],
    ['touch', 'Touch and hold D3'],
    ['keys', 'press F'],
  ] as const)('names the controls of %s', async (device, words) => {
    const window = await practising(lesson('tutorial', { device: () => device }));
    await window.do('B2');
    expect(window.sheet()).toContain(words);
  });

  it.each([
    ['touch', /^First turn off the Flag mode button, .* Tap the marked cell/],
    ['keys', /^Move to the marked cell/],
  ] as const)('says whether flag mode is in the way of %s', async (device, words) => {
    const window = await practising(lesson('tutorial', { device: () => device }));
    await window.do({ type: 'set', settings: { flagMode: true } });
    await window.do({ type: 'flag', cell: { x: 1, y: 1 } });
    expect(window.said()).toMatch(words);
  });

  it('is offered beside the first board of a newcomer, and never again', async () => {
    const options = {
      store: new MemoryStore(),
      offersTutorial: true,
      lesson: () => lesson('tutorial', typed),
    };
    const first = await practising(undefined, options);
    expect(first.state.choices.map(({ id }) => id)).toEqual(['tutorial']);
    await first.do('E5');
    expect(first.state.choices).toEqual([]);
    expect((await practising(undefined, options)).state.choices).toEqual([]);
  });
});

describe('lessons', () => {
  it.each(PATTERNS)('show %s on its example', (theme) => {
    expect(puzzleByCode(EXAMPLES[theme]).theme).toBe(theme);
  });

  it('count right first answers only, for each player, and go on where they were left', async () => {
    const window = await practising(lesson('1-2', typed), { name: 'Ana' });
    for (const answer of ['right', 'right', 'wrong'] as const) {
      await window[answer]();
      if (answer === 'right') await window.choose('next');
    }
    await window.choose('retry');
    await window.right();
    const solved = async (player: string) =>
      (await lessonRows(window.store, player))[LESSONS.indexOf('1-2')].solved;
    expect([await solved('Ana'), await solved('')]).toEqual([1, 0]);

    await window.do({ type: 'enter', mode: lesson('1-2', typed) }, 'new');
    expect(window.sheet()).toContain('Exercise 2 of 4');
    for (let left = 3; left > 0; left--)
      await (await window.right()).do(left > 1 ? 'new' : 'release');
    expect(window.sheet()).toContain('You have finished');
    await window.choose('next');
    expect(window.title()).toBe('The 1-2-1 pattern');
  });

  it('on saving clicks take a chord where it pays, and fault single opens there', async () => {
    const window = await practising(lesson('clicks', typed));
    const [, cells] = /Open (.*), around/.exec(window.sheet())!;
    const cellsIn = (list: string) => list.match(/[A-I]\d/g)!;
    await window.do(...cellsIn(cells));
    expect(window.state.phase).toBe('lost');
    const [, mines, number] = /Flagging (.*) and chording (\w+)/.exec(window.sheet())!;
    await window.choose('retry');
    for (const mine of cellsIn(mines))
      await window.do({ type: 'flag', cell: parseCell(mine, window.state.scene) });
    await window.do(number);
    expect(window.state.phase).toBe('won');
  });

  it('are one step from a hint, and the game waits meanwhile', async () => {
    const window = await practising(undefined, {
      boards: seeded('hint'),
      lesson: (id) => lesson(id, typed),
    });
    await window.do('E5', 'hint');
    const before = window.position();
    await window.choose('lesson');
    expect(window.title()).toBe('One number at a time');
    await window.choose('leave');
    await window.do('resume');
    expect(window.position()).toEqual(before);
    expect(await window.history()).toEqual([]);
  });
});

describe('puzzles', () => {
  const code = EXAMPLES['1-2-1'];

  it('take a lucky guess as wrong, show a layout with a mine there, and make it a card', async () => {
    const window = await practising(puzzles({ code }));
    const { layout, safe, rows } = puzzleByCode(code);
    expect([...layout, ...safe].map(nameOf)).not.toContain('C1');
    await window.do('C1');
    const grid = window.state.ending!.grid!;
    expect([window.state.phase, grid.isMine(2, 0)]).toEqual(['lost', true]);
    rows.forEach((row, y) =>
      [...row].forEach(
        (glyph, x) => /\d/.test(glyph) && expect(grid.numberAt(x, y)).toBe(Number(glyph)),
      ),
    );
    const { ratings, cards } = await window.overview();
    expect([ratings.overall.value < 1000, cards.due]).toEqual([true, 1]);
    expect(await window.history()).toEqual([]);
  });

  it('take any provable cell, or a chord of them, and rate only a first try without help', async () => {
    const helped = await practising(puzzles({ code }));
    await helped.do('hint', 'retry');
    await helped.right();
    await helped.do({ type: 'enter', mode: puzzles({ code }) });
    await helped.right();
    expect((await helped.overview()).ratings.overall.tried).toBe(0);
    const window = await practising(puzzles({ code }));
    for (const cell of puzzleByCode(code).safe) {
      await window.do({ type: 'enter', mode: puzzles({ code }) }, nameOf(cell));
      expect(window.state.phase).toBe('won');
    }
    await window.do('retry');
    for (const x of [3, 5]) await window.do({ type: 'flag', cell: { x, y: 1 } });
    await window.do('E3');
    expect(window.said()).toBe('Right: E2 is safe.');
    expect((await window.overview()).ratings.byTheme).toMatchObject({
      '1-2-1': { tried: 1, solved: 1 },
    });
  });

  it('lose no result when two windows train at once', async () => {
    const store = new MemoryStore();
    const windows = [
      await practising(puzzles(), { store }),
      await practising(puzzles({ theme: 'guess' }), { store }),
    ];
    for (const window of [...windows, ...windows]) await (await window.right()).do('new');
    expect((await windows[0].overview()).ratings.overall).toMatchObject({ tried: 4, solved: 4 });
  });

  it('give everyone the same puzzle of the day', async () => {
    const [one, other] = [
      await practising(puzzles({ daily: true })),
      await practising(puzzles({ daily: true })),
    ];
    expect(one.position()).toEqual(other.position());
    await one.right();
    expect(english((await one.overview()).ways[1].about)).toBe('You have solved it today.');
  });

  it('refuse a bad code and leave the game as it was', async () => {
    const window = await practising(puzzles({ code: 'p0606' }));
    expect([window.said(), window.state.gameNumber]).toEqual([
      expect.stringContaining('damaged'),
      1,
    ]);
  });

  it('pass over stored values that make no sense', async () => {
    const store = new MemoryStore();
    await store.putDocuments(
      ['attempt', 'card', 'rush', 'lesson'].map((kind) => ({
        player: '',
        kind,
        key: 'one',
        updatedAt: 1,
        value: { at: 1e300, solved: 'x' },
      })),
    );
    expect(await trainingOverview(store, '')).toMatchObject({
      bestRush: 0,
      cards: { total: 0 },
      ratings: { history: [] },
    });
  });
});

describe('a rush', () => {
  it('goes straight on after a right answer, and ends with the third wrong one', async () => {
    const window = await practising(rush());
    expect(window.state.phase).toBe('waiting');
    await window.choose('start');
    await window.right();
    await window.right();
    await window.do('new', 'hint');
    expect([window.said(), window.sheet()]).toEqual([
      expect.stringContaining('no hints'),
      expect.stringContaining('Solved: 2'),
    ]);
    for (const next of ['new', 'new', 'release']) await (await window.wrong()).do(next);
    expect(window.sheet()).toBe('The rush is over. You solved 2 puzzles.');
    expect(await window.overview()).toMatchObject({
      bestRush: 2,
      cards: { due: 3 },
      ratings: { history: [] },
    });
  });

  it('ends by itself after three minutes', async () => {
    vi.useFakeTimers();
    const window = await practising(rush(), { clock: () => Date.now(), today: () => new Date() });
    await window.choose('start');
    await window.right();
    await vi.advanceTimersByTimeAsync(179_100);
    expect([window.state.phase, window.state.timeMs]).toEqual(['playing', 1000]);
    await vi.advanceTimersByTimeAsync(1000);
    expect([window.sheet(), window.state.timeMs]).toEqual([
      'The rush is over. You solved 1 puzzle.',
      0,
    ]);
    expect((await window.overview()).bestRush).toBe(1);
  });
});

describe('mistakes', () => {
  async function afterBlunder() {
    const window = await practising(undefined, { boards: seeded('blunder') });
    await window.do('E5');
    await window.do(nameOf(analyse(window.position()).mines[0]));
    return window;
  }

  it('come from stored games, and return later and turned another way', async () => {
    const window = await afterBlunder();
    await window.do({ type: 'enter', mode: mistakes() });
    const first = window.position();
    await window.right();
    expect(window.sheet()).toContain('No mistake is due. The next comes back in 10 minutes.');
    window.time.date = '2027-02-01T12:00:00Z';
    await window.do('new');
    const sorted = (rows: readonly string[]) => [...rows.join('')].sort();
    expect(window.position().rows).not.toEqual(first.rows);
    expect(sorted(window.position().rows)).toEqual(sorted(first.rows));
    expect((await window.overview()).cards.total).toBe(1);
  });

  it('can be practised from a review even when they are not due', async () => {
    const window = await afterBlunder();
    const [record] = await window.history();
    for (let i = 0; i < 2; i++) {
      await window.do({ type: 'enter', mode: practise(record) });
      expect([window.title(), window.state.phase]).toEqual(['Your mistakes', 'playing']);
      await window.right();
    }
  });

  it('say so when there are none', async () => {
    expect((await practising(mistakes())).said()).toMatch(/^There are no mistakes/);
  });
});

it('leaves a lesson for the game of this window, though another has a newer one', async () => {
  const window = await practising(undefined, { boards: seeded('here', LEVELS.expert) });
  await window.do('E5', { type: 'enter', mode: lesson('1-2', typed), keepSave: true });
  await (
    await openWindow({ store: window.store, boards: seeded('there', LEVELS.intermediate) })
  ).do('E5');
  await window.choose('leave');
  expect([window.title(), window.state.phase]).toEqual(['Expert', 'paused']);
});

describe('a bookmark', () => {
  const reopened = ({ state, store }: Awaited<ReturnType<typeof practising>>) =>
    practising(bookmarked(JSON.parse(JSON.stringify(state.bookmark)), typed), { store });

  it.each([
    ['the tutorial', lesson('tutorial', typed)],
    ['a lesson', lesson('1-2', typed)],
    ['a puzzle of a theme', puzzles({ theme: '1-1' })],
    ['the daily puzzle', puzzles({ daily: true })],
  ])('leads back to %s', async (_, mode) => {
    const before = await practising(mode);
    const after = await reopened(before);
    expect([after.title(), after.position()]).toEqual([before.title(), before.position()]);
  });

  it('does not set a puzzle again that was answered', async () => {
    const window = await practising(puzzles({ code: EXAMPLES['1-2-1'] }));
    await window.right();
    expect(window.state.bookmark).toEqual({ kind: 'puzzles' });
  });
});
