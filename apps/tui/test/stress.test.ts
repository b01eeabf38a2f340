import { isOnBoard, seededRandom, type Random } from '@minesweeper/core';
import { parseRecord, writeRecord } from '@minesweeper/formats/record';
import { stressSeed } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import {
  BUTTON,
  cellsOf,
  click,
  KEY,
  paste,
  press,
  random,
  release,
  sitDown,
  type Desk,
} from './desk.ts';

const STEPS = 600;
const KEYS = [
  ...'hjklhjkl     ffff\r\r\t^$gGzpioaurscvm?nyywet123+-,.0x漢\x0c',
  ...Object.values(KEY),
  KEY.escape,
  KEY.escape,
  '\x1b[O',
];

function randomInput(next: Random, { screen }: Desk): string {
  const pick = <T>(options: readonly T[]) => options[next(options.length)];
  const place = { x: next(screen.xterm.cols + 2), y: next(screen.xterm.rows + 2) };
  const button = pick([0, 0, 0, 1, 2, 2, BUTTON.shift, BUTTON.ctrl]);
  const kinds = [
    () => click(button, place),
    () => click(button, place),
    () => pick([press, release])(button, place),
    () => press(pick([BUTTON.drag, BUTTON.wheelUp, BUTTON.wheelDown, 66]), place),
    () => pick([paste('{bold}\x1b[31m漢'), '\x1b[99~', 'd', 'bb', '']),
  ];
  return next(2) ? pick(KEYS) : pick(kinds)();
}

/** What the rules forbid, and what no frame may show. */
function checkState({ state: { scene, phase, ending, cursor }, screen }: Desk) {
  expect(isOnBoard(scene, cursor.x, cursor.y)).toBe(true);
  const looks = new Set(cellsOf(scene).map(({ x, y }) => scene.lookAt(x, y)));
  if (phase === 'paused') expect([...looks]).toEqual(['covered']);
  if (!ending) expect(looks.has('mine') || looks.has('wrong-flag')).toBe(false);
  expect(screen.text).not.toMatch(/NaN|Infinity|undefined|\[object|Cannot read|is not a function/);
}

it.each([
  ['one', {}],
  ['two', { NO_COLOR: '1' }],
  ['three', { LANG: 'C' }],
])('survives random input, resizes and pauses: seed %s', async (seed, env) => {
  const next = seededRandom(stressSeed(seed));
  const desk = await sitDown({ env, boards: random({}, seed) });
  for (let step = 0; step < STEPS; step++) {
    desk.clock.ms += next(100) ? next(900) : 10_000;
    if (next(25) === 0)
      await desk.resize(
        ...((next(2) ? [80, 24] : [2 + next(110), 1 + next(36)]) as [number, number]),
      );
    await desk.send(Array.from({ length: 1 + next(4) }, () => randomInput(next, desk)).join(''));
    checkState(desk);
    // Random keys go deeper into the menus far more often than they come back out.
    if (step % 20 === 0) await desk.send(KEY.escape.repeat(6), 'y', '1', 'y');
  }

  // What was sent bit by bit has to add up to what a fresh frame shows.
  await desk.send(KEY.escape.repeat(6), '\x1b[O');
  const patched = desk.screen.rows();
  await desk.send('\x0c');
  expect(desk.screen.rows()).toEqual(patched);

  let stored = 0;
  for await (const record of desk.store.records()) {
    expect(() => parseRecord(JSON.parse(writeRecord(record)))).not.toThrow();
    stored++;
  }
  expect(stored).toBeGreaterThan(2);
});
