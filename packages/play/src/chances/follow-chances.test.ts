import { createBot } from '@minesweeper/bots';
import { Game } from '@minesweeper/core';
import { verbatim } from '@minesweeper/messages';
import { exactly } from '@minesweeper/solver';
import { drawGrid } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { localCoach } from '../coach/solver-side.ts';
import { curveRows } from './curve.ts';
import { followReviewDetails, followWinChance, type ReviewDetails } from './follow-chances.ts';

it('sharpens a win chance until it is told to stop', async () => {
  const rows = Array.from({ length: 16 }, (_, y) => (y === 0 ? '1' : '').padEnd(30, '*'));
  const stop = new AbortController();
  const widths: number[] = [];
  const following = followWinChance(
    localCoach,
    { width: 30, height: 16, mines: 99, rows },
    ({ interval: [low, high] }) => widths.push(high - low) === 3 && stop.abort(),
    stop.signal,
  );
  await expect(following).rejects.toMatchObject({ name: 'AbortError' });
  expect(widths).toHaveLength(3);
  expect(widths[2]).toBeLessThan(0.8 * widths[0]);
});

it('gives the click advice at once, and ends early when every chance is exact', async () => {
  const { record } = await new Game(drawGrid('...m', '....'), createBot('best')).play();
  const answers: ReviewDetails[] = [];
  await followReviewDetails(
    localCoach,
    record,
    (each) => answers.push(each),
    new AbortController().signal,
  );
  expect(answers.map(({ chances, done }) => [chances !== undefined, done])).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(answers[1].chances!.guesses).toMatchObject([{ index: 1, chance: { value: 0.5 } }]);
});

it('draws a curve in eighths of a row', () => {
  const curve = [0.25, 0.5625, 1].map((value, i) => ({
    ...exactly(value),
    moveCount: 1 + 2 * i,
    message: verbatim(''),
  }));
  expect(curveRows(curve, 5, 2)).toEqual(['  ▁▁█', '▄▄███']);
  expect(curveRows(curve, 5, 2, true)).toEqual(['  __#', '==###']);
});
