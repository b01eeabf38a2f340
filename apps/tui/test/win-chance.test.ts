import { drawGrid } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { fixed, KEY, sitDown } from './desk.ts';

it('draws the win chance of a reviewed game, ranks its guesses, and leads back to one', async () => {
  const desk = await sitDown({ boards: fixed(drawGrid('m...', '....')) });
  await desk.open('D1');
  await desk.open('A1');
  await desk.send('r');
  await desk.sees('Lost to bad luck');
  await desk.send('w');
  await desk.sees('Best play wins 50%');
  expect(desk.screen.text).toMatch(/ 0% █+ \?─+/);
  expect(desk.screen.text).toContain('Move 2: A1 left a win chance of 50%');
  expect(desk.screen.text).toContain('A1: wins 50%, risk 50%');
  await desk.send(KEY.escape, 'g', '\r');
  await desk.clickOn('Show the win chance');
  await desk.sees('Move 2: A1');
  await desk.clickOn('Move 2: A1');
  expect(desk.screen.text).toContain('Move 2 of 2: open A1.');
});
