import { afterEach, expect, it, vi } from 'vitest';
import { Playback, pressPlaybackKey } from '../src/playback/index.ts';
import { sit } from './sitting.ts';

afterEach(() => vi.useRealTimers());

/** Three opens a second apart; the last hits the mine at A1. */
async function lostGame() {
  const { session, time, open } = sit();
  for (const cell of ['B1', 'C1', 'A1']) {
    await open(cell);
    time.now += 1000;
  }
  return new Playback(
    session.round.record(),
    () => {},
    () => performance.now(),
  );
}

const topRow = (playback: Playback) => [0, 1, 2].map((x) => playback.lookAt(x, 0));

it('seeks to any moment, forwards and back', async () => {
  const playback = await lostGame();
  playback.seekTime(99_999);
  expect(topRow(playback)).toEqual(['exploded', 1, 0]);
  playback.seekTime(999);
  expect(topRow(playback)).toEqual(['hidden', 1, 'hidden']);
  pressPlaybackKey(playback, 'ArrowRight');
  expect([playback.caption, playback.markAt(0, 0)]).toEqual(['Move 3 of 3: open A1.', 'move']);
});

it('plays at the chosen speed and stops at the end', async () => {
  const playback = await lostGame();
  vi.useFakeTimers();
  for (const key of ['+', ' ']) pressPlaybackKey(playback, key);
  vi.advanceTimersByTime(600);
  expect([playback.moveCount, playback.playing]).toEqual([2, true]);
  vi.advanceTimersByTime(600);
  expect([playback.moveCount, playback.playing, vi.getTimerCount()]).toEqual([3, false, 0]);
});
