import { seededRandom } from '@minesweeper/core';
import { stressSeed } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { readSettings } from '../settings/settings.ts';
import { NO_POINTERS, stepPointer } from './pointer.ts';

const SCENE = { width: 9, height: 9, lookAt: (x) => (x === 0 ? 1 : 'hidden') };
const BOARD = { gameNumber: 1, phase: 'playing', scene: SCENE, settings: readSettings({}) };

/** Cells are 30 pixels wide, and the board ends at 270. */
function at(x, timeMs) {
  return { x, y: 15, timeMs, cell: x < 270 ? { x: Math.floor(x / 30), y: 0 } : undefined };
}
const down = (x, timeMs, id = 0) => ({ type: 'finger-down', id, ...at(x, timeMs) });
const move = (x, timeMs, id = 0) => ({ type: 'finger-move', id, ...at(x, timeMs) });
const up = (x, timeMs, id = 0) => ({ type: 'finger-up', id, ...at(x, timeMs) });
const mouse = (buttons, x, timeMs) => ({ type: 'mouse-buttons', buttons, ...at(x, timeMs) });
const click = (x, timeMs) => ({ type: 'click', ...at(x, timeMs) });
const scroll = (timeMs) => ({ type: 'board-moved', timeMs });

/** A step with no type changes the board. Gives the actions in short, such as `open 2`. */
function run(steps) {
  let [state, board] = [NO_POINTERS, BOARD];
  return steps.flatMap((step) => {
    if (!step.type) return ((board = { ...board, ...step }), []);
    const [next, actions] = stepPointer(state, step, board);
    state = next;
    return actions.map(({ type, kind, cell }) => `${kind ?? type} ${cell?.x ?? ''}`.trim());
  });
}

const PAUSED = { phase: 'paused' };
const PLAYING = { phase: 'playing' };
const FLAG_MODE = { settings: readSettings({ flagMode: true }) };

it.each([
  ['a tap opens, and its click adds nothing', [down(45, 0), up(47, 80), click(47, 80)], ['open 1']],
  ['a hold flags', [down(45, 0), up(45, 300)], ['flag 1']],
  ['a hold on a number chords', [down(15, 0), up(15, 300)], ['open 0']],
  [
    'flag mode swaps them',
    [FLAG_MODE, down(45, 0), up(45, 50), down(75, 99), up(75, 500)],
    ['flag 1', 'open 2'],
  ],
  ['a rest and then a pan', [down(45, 0), move(90, 400), up(45, 500)], []],
  [
    'a rest and then a pinch',
    [down(45, 0), down(99, 400, 1), move(150, 450, 1), up(150, 460, 1), up(45, 470)],
    [],
  ],
  [
    'two fingers that rest together',
    [down(45, 0), down(99, 9, 1), up(45, 400), up(99, 410, 1)],
    [],
  ],
  ['two thumbs', [down(45, 0), down(99, 60, 1), up(45, 80), up(99, 140, 1)], ['open 1', 'open 3']],
  ['a touch that stops a glide', [scroll(0), down(45, 20), up(45, 250), click(45, 250)], []],
  ['a new board under a finger', [down(45, 0), { gameNumber: 2 }, up(45, 50)], []],
  [
    'a double tap on a paused board',
    [PAUSED, down(45, 0), up(45, 50), PLAYING, down(45, 150), up(45, 200)],
    ['resume'],
  ],
  [
    'a double click on a paused board',
    [PAUSED, mouse(1, 45, 0), PLAYING, mouse(0, 45, 50), mouse(1, 45, 150), mouse(0, 45, 200)],
    ['resume'],
  ],
  [
    'a double click on a button over the board',
    [{ ...click(45, 0), cell: undefined }, mouse(1, 45, 100), mouse(0, 45, 150), click(45, 150)],
    [],
  ],
  ['a press from off the board', [mouse(1, 300, 0), mouse(3, 45, 50), mouse(0, 45, 90)], []],
  [
    'a scroll under a held button',
    [mouse(1, 45, 0), scroll(10), mouse(0, 45, 500)],
    ['lc 1', 'release'],
  ],
  [
    'a release that was never seen',
    [mouse(1, 45, 0), { ...mouse(0, 75, 900), type: 'mouse-move' }],
    ['lc 1', 'release'],
  ],
  [
    'left clicks under a held right button',
    [mouse(2, 15, 0), mouse(3, 45, 2000), mouse(2, 45, 2050), click(45, 2050)],
    ['rc 0', 'lc 1', 'lr 1'],
  ],
  ['a screen reader’s click', [click(45, 0)], ['open 1']],
])('%s', (_, steps, actions) => {
  expect(run(steps)).toEqual(actions);
});

describe('with random events', () => {
  /** A log of what happened, each step with the board that it met and the actions that it gave. */
  function randomLog(random) {
    let [state, board, timeMs, buttons] = [NO_POINTERS, BOARD, 0, 0];
    const places = [45, 99];
    return Array.from({ length: 60 }, () => {
      timeMs += [5, 40, 40, 120, 350, 1200][random(6)];
      if (random(12) === 0)
        board = { ...board, phase: ['playing', 'playing', 'paused', 'lost'][random(4)] };
      if (random(30) === 0) board = { ...board, gameNumber: board.gameNumber + 1 };
      const id = random(2);
      if (random(6) === 0) places[id] = random(330);
      const x = places[id];
      const events = [
        () => down(x, timeMs, id),
        () => down(x, timeMs, id),
        () => up(x, timeMs, id),
        () => up(x, timeMs, id),
        () => move(x, timeMs, id),
        () => mouse((buttons ^= [1, 1, 2, 4][random(4)]), x, timeMs),
        () => mouse((buttons &= random(2)), x, timeMs),
        () => (random(3) ? scroll(timeMs) : ((buttons = 0), { type: 'lost', timeMs })),
      ];
      const input = events[random(events.length)]();
      const [next, actions] = stepPointer(Object.freeze(state), input, board);
      state = next;
      return { input, board, actions };
    });
  }

  /** Checks the rule against the log alone, for a press from step `first` to step `last`. */
  function expectMeant(log, first, last) {
    const [began, ended] = [log[first], log[last]];
    const during = log.slice(first, last).map(({ input }) => input.type);
    const lastScroll = log.slice(0, first).findLast(({ input }) => input.type === 'board-moved');
    expect([began.board.phase, ended.board.phase]).toEqual(['playing', 'playing']);
    expect(ended.board.gameNumber).toBe(began.board.gameNumber);
    expect(began.input.cell).toBeDefined();
    expect(during.filter((type) => type === 'board-moved' || type === 'lost')).toEqual([]);
    expect(began.input.timeMs - (lastScroll?.input.timeMs ?? -1000)).toBeGreaterThanOrEqual(150);
  }

  it('moves only for a press that began and ended on a still board in plain sight', () => {
    const random = seededRandom(stressSeed('pointers'));
    const seen = { touches: 0, releases: 0 };
    for (let round = 0; round < 500; round++) {
      const log = randomLog(random);
      const held = new Map();
      for (const [i, { input, actions }] of log.entries()) {
        for (const { type, kind, cell } of actions) {
          if (type === 'release') held.clear();
          if (type === 'open' || type === 'flag') {
            const own = log
              .slice(0, i)
              .map((step) => step.input.id === input.id && step.input.type);
            const first = own.lastIndexOf('finger-down');
            expect([input.type, cell]).toEqual(['finger-up', log[first].input.cell]);
            expect(own.lastIndexOf('finger-up')).toBeLessThan(first);
            expect(Math.abs(input.x - log[first].input.x)).toBeLessThanOrEqual(10);
            expectMeant(log, first, i);
            seen.touches++;
          }
          if (kind?.endsWith('c')) {
            expect(held.has(kind[0])).toBe(false);
            held.set(kind[0], Math.min(i, ...held.values()));
          } else if (kind?.endsWith('r')) {
            expectMeant(log, held.get(kind[0]), i);
            held.delete(kind[0]);
            seen.releases++;
          }
        }
      }
    }
    expect(Math.min(seen.touches, seen.releases)).toBeGreaterThan(200);
  });
});
