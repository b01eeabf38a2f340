import { english } from '@minesweeper/messages';
import { drawGrid } from '@minesweeper/testing';
import { afterEach, expect, it, vi } from 'vitest';
import { givenBoard, Playback, pressPlaybackKey } from '../src/index.ts';
import { openWindow } from './window.ts';

afterEach(() => vi.useRealTimers());

/** Three opens a second apart; the last hits the mine at A1. */
async function lostGame() {
  const boards = givenBoard({ grid: drawGrid('m...', '....', '..m.') }, 'board', {
    choice: { cascade: false },
  });
  let now = 0;
  const window = await openWindow({ boards, clock: () => now });
  for (const cell of ['B1', 'C1', 'A1']) {
    await window.do(cell);
    now += 1000;
  }
  return new Playback(
    window.state.ending!.record!,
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
  expect([english(playback.caption), playback.markAt(0, 0)]).toEqual([
    'Move 3 of 3: open A1.',
    'move',
  ]);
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
