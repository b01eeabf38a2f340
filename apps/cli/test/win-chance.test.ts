import { createBot } from '@minesweeper/bots';
import { Game } from '@minesweeper/core';
import { convert } from '@minesweeper/formats/write';
import { drawGrid, jsonLines, runCommand } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';

describe('--win-chance', () => {
  const input = '3x2/1\n*10\n*10\n';

  it('adds the chance and the ranked guesses to analyze', () => {
    const { stdout } = runCommand(['analyze', '-', '--win-chance'], { input });
    expect(stdout).toMatch(
      /wins 50% of the time from here, by an exact search\.\n1\. A[12]: wins 50%/,
    );
    const [{ winChance }] = jsonLines(
      runCommand(['analyze', '-', '--win-chance', '--json'], { input }).stdout,
    );
    expect(winChance).toMatchObject({ value: 0.5, interval: [0.5, 0.5], exact: true });
  });

  it('adds the curve to review, which always has the saved clicks', async () => {
    const grid = drawGrid('...m.', '.....', '...m.');
    const { record } = await new Game(grid, createBot('best')).play();
    const review = (...flags: string[]) =>
      runCommand(['review', '-', ...flags], { input: convert({ record }, 'record').bytes }).stdout;
    const [plain] = jsonLines(review('--json'));
    expect(plain).not.toHaveProperty('winChance');
    expect(plain.savedClicks.efficientClicks).toBeLessThanOrEqual(record.moves.length);
    const [{ winChance }] = jsonLines(review('--json', '--win-chance'));
    expect(winChance.curve.at(-1)).toMatchObject({ moveCount: record.moves.length, value: 1 });
    expect(review('--win-chance')).toMatch(/\nWin chance\n100% │.*█\n/);
  });
});
