import { LEVELS, RandomGridGenerator, type Position } from '@minesweeper/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveCoach } from '../src/coach/solver-side.ts';
import { WorkerCoach, type Port } from '../src/index.ts';
import { openWindow, seeded } from './window.ts';

const noGuess = {
  ...seeded('logic'),
  rules: { firstMove: 'opening', cascade: true, noGuess: true },
} as const;
const position: Position = { width: 3, height: 2, mines: 1, rows: ['*10', '*10'] };

/** Its workers are the far ends of real message channels. The first `silent` of them never answer. */
function channelCoach(silent = 0) {
  const crashes: ((error: unknown) => void)[] = [];
  const coach = new WorkerCoach((onCrash) => {
    const { port1, port2 } = new MessageChannel();
    const portOf = (port: MessagePort): Port => ({
      post: (data) => port.postMessage(data),
      on: (listener) => (port.onmessage = ({ data }) => listener(data)),
    });
    if (crashes.push(onCrash) > silent) serveCoach(portOf(port2));
    return { ...portOf(port1), terminate: () => port1.close() };
  });
  onTestFinished(() => coach.close());
  return { coach, crashes };
}

describe('a coach in a worker', () => {
  it('passes an error on with its code and its message id', async () => {
    const asked = channelCoach().coach.ask('odds', { ...position, rows: ['*80', '*10'] });
    await expect(asked).rejects.toMatchObject({
      code: 'impossible',
      reason: { id: expect.not.stringMatching('verbatim') },
    });
  });

  it('asks a new worker the other questions when one is cancelled', async () => {
    const { coach } = channelCoach(1);
    const control = new AbortController();
    const cancelled = coach.ask('odds', position, { signal: control.signal });
    const other = coach.ask('odds', position);
    control.abort();
    await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
    expect((await other).probabilities[0][0]).toBe(0.5);
  });

  it('says when the worker crashed, and starts another', async () => {
    const { coach, crashes } = channelCoach(1);
    const asked = coach.ask('odds', position);
    crashes[0](new Error('Out of memory.'));
    await expect(asked).rejects.toThrow('The coach could not run: Out of memory.');
    expect((await coach.ask('odds', position)).exact).toBe(true);
  });
});

it('hints lead through a whole no-guess game, which then counts as assisted', async () => {
  const window = await (
    await openWindow({ boards: noGuess, coach: channelCoach().coach })
  ).do('hint');
  expect(window.state.assisted).toBe(false);
  await window.do('E5');
  while (!window.state.ending) {
    const { scene, cursor } = (await window.do('hint', 'hint', 'hint')).state;
    await window.do(scene.markAt(cursor.x, cursor.y) === 'mine' ? 'flag' : 'open');
  }
  expect(await window.history()).toMatchObject([{ outcome: 'won', assists: ['hint'] }]);
});

it('deals a seed’s boards in order, and skips none for a game that was never begun', async () => {
  const boards = {
    ...seeded('order', LEVELS.expert),
    rules: { firstMove: 'safe', cascade: true },
  } as const;
  const window = await (await openWindow({ boards })).do('new', 'A1', 'retry', 'new', 'new', 'A1');
  const second = new RandomGridGenerator(LEVELS.expert, 'order').gridAt(1, [{ x: 0, y: 0 }]);
  expect((await window.grid()).mines()).toEqual(second.mines());
});

it.each([86_400_000, -86_400_000])('pauses when the calendar jumps by %i ms', async (jump) => {
  const window = await (await openWindow({ boards: seeded('a') })).do('E5');
  window.time.date = new Date(Date.parse(window.time.date) + jump).toISOString();
  await expect.poll(() => window.state.phase, { timeout: 30_000 }).toBe('paused');
});
