import { LEVELS, MinesweeperError } from '@minesweeper/core';
import { describe, expect, it } from 'vitest';
import { simulatedGame } from '../test/simulated-player.ts';
import { examine } from './examine.ts';
import { plainExamination, plainHintFor, plainReviewOf } from './for-programs.ts';
import { dailyBoard } from './no-guess/daily-board.ts';
import { gradeOf } from './no-guess/grade.ts';
import { NoGuessGenerator } from './no-guess/no-guess-generator.ts';

const game = simulatedGame(LEVELS.beginner, 'plain', 0, { carelessness: 500 });
const position = { width: 4, height: 3, mines: 3, rows: ['****', '****', '1111'] };
const boards = () => new NoGuessGenerator(LEVELS.beginner, 'plain');

describe('the coach in the library', () => {
  it('gives strings, and none of the messages behind them', () => {
    const all = [
      plainHintFor(position),
      plainExamination(examine(position)),
      ...[game].map(plainReviewOf),
    ];
    expect(JSON.stringify(all)).not.toMatch(/"messages?"/);
    expect(all[0]).toMatchObject({ pattern: '1-1', text: expect.stringContaining('is safe') });
  });

  it.each([
    () => plainReviewOf({}),
    () => plainReviewOf(),
    () => plainReviewOf({ ...game, width: 'nine' }),
    () => plainReviewOf({ ...game, moves: [null] }),
    () => plainHintFor(),
    () => plainHintFor(game),
    () => plainHintFor({ ...position, rows: [1, 2, 3] }),
    () => dailyBoard(new Date()),
    () => new NoGuessGenerator(),
    () => new NoGuessGenerator(LEVELS.beginner),
    () => boards().next({ x: 1, y: 1 }),
    () => boards().next([[1, 1]]),
    () => boards().gridAt(-1),
  ])('refuses a wrong argument: %s', (call) => {
    expect(call).toThrow(MinesweeperError);
  });

  it('tells where a no-guess board starts', () => {
    const generator = boards();
    expect(gradeOf(generator.next(), generator.start)).toBeDefined();
    expect(gradeOf(generator.next([{ x: 0, y: 7 }]), generator.start)).toBeDefined();
    expect(generator.start).toEqual({ x: 0, y: 7 });
  });
});
