import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { BUTTON, click, fixed, KEY, press, random, release, sitDown } from './desk.ts';

const { left, wheelDown } = BUTTON;
const stepwise = fixed(drawGrid('m...', '....', '..m.', '....'), { cascade: false });

describe('no move or command comes of', () => {
  it.each(['\x1bb', '\x1bn', '\x1b[3$', '\x1b ', '1.AbC n q'])('%j', async (bytes) => {
    const desk = await sitDown({ boards: stepwise });
    await desk.open('B1');
    await desk.push(bytes);
    await desk.send(KEY.escape);
    expect(desk.state).toMatchObject({
      phase: 'playing',
      clicks: 1,
      gameNumber: 1,
      assisted: false,
    });
    expect(desk.events).toEqual([]);
  });

  it.each([
    ['the board scrolled', press(wheelDown, { x: 9, y: 9 })],
    ['a new game began', 'n'],
    ['a page came and went', `m${KEY.escape}`],
  ])('a press after which %s', async (_, between) => {
    const desk = await sitDown({ boards: random({ size: { width: 30, height: 60 } }) });
    await desk.send(press(left, { x: 30, y: 9 }), between, release(left, { x: 30, y: 9 }));
    expect(desk.state.clicks).toBe(0);
  });

  it('the second half of a double click on an answer', async () => {
    const desk = await sitDown({ boards: random({ preset: 'expert' }, 'a') });
    await desk.send(' ', 'd');
    const { x, y } = desk.screen.find('No, keep');
    await desk.send(click(left, { x, y }), click(left, { x: x + 1, y }));
    expect(desk.state).toMatchObject({ phase: 'playing', clicks: 1 });
  });
});

it('takes the keypad, and a Russian layout', async () => {
  const desk = await sitDown();
  await desk.send('\x1bOr', 'а');
  expect(desk.screen.text).toContain('Intermediate Mines 39');
  await desk.send('а', '\x1bOM');
  expect(desk.state.phase).toBe('playing');
});

it('jumps several cells, and goes to a cell by its name', async () => {
  const desk = await sitDown({ boards: random({ size: { width: 100, height: 100 } }) });
  await desk.send('g^', 'LL', '\x1b[1;2B');
  expect(desk.cursor()).toEqual({ x: 10, y: 5 });
  await desk.send(':', 'bn21', '\r');
  expect([desk.cursor(), desk.state.gameNumber]).toEqual([{ x: 65, y: 20 }, 1]);
  await desk.send(':', 'a101', '\r');
  expect(desk.screen.text).toContain('A101');
});

it('rebinds a key, refuses a clash, and shows the keys in force', async () => {
  const desk = await sitDown({ boards: stepwise });
  await desk.pick('Keys');
  await desk.send(KEY.down.repeat(14), '\r', 'z');
  expect(desk.screen.text).toContain('The key z is taken: it is for "Undo".');
  await desk.send('\r', 'x');
  await desk.leave();
  const again = await sitDown({ boards: stepwise, store: desk.store });
  await again.send('g^', 'f', 'l', 'x');
  expect(again.board()[0]).toBe('*F**');
  expect(again.screen.text).toContain('x Flag');
  await again.send('?');
  expect(again.screen.text).toMatch(/Help .* x Flag/);
});
