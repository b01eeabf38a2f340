import { expect, it } from 'vitest';
import { keysTo, paste, sitDown } from './desk.ts';

it('lists the lessons, and starts the tutorial with its keys named', async () => {
  const desk = await sitDown();
  await desk.send('ma');
  await desk.sees('Saving clicks');
  await desk.send('\r');
  await desk.sees('press Space to open it');
});

it('opens a pasted puzzle from the Train screen, and shows the result there', async () => {
  const desk = await sitDown();
  await desk.send('mp');
  await desk.sees('Your rating: 1000?');
  await desk.send('jjjj', paste('p0606'), '\r');
  await desk.sees('damaged or incomplete');
  await desk.send(paste('9i9ybk0800000800jgxs'), '\r');
  await desk.sees('Open a cell that is certainly safe');
  await desk.send(keysTo({ x: 4, y: 1 }), ' ');
  await desk.sees('Right: E2 is safe.');
  await desk.send('mp');
  await desk.sees('1 of 1');
  expect(desk.state.phase).toBe('won');
});
