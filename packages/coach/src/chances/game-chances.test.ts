import {
  boardAfter,
  Command,
  Game,
  LEVELS,
  Player,
  RandomGridGenerator,
  type BoardView,
  type GameRecord,
  type Grid,
} from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { analyse, winChance } from '@minesweeper/solver';
import { drawGrid } from '@minesweeper/testing';
import { allLayouts, drawPosition, mostWins } from '@minesweeper/testing/brute-force';
import { describe, expect, it } from 'vitest';
import { gameChances } from './game-chances.ts';
import { describeWinChance } from './position-chances.ts';

/** Makes the moves given, and then plays as the solver would. */
async function play(grid: Grid, ...moves: Command[]): Promise<GameRecord> {
  class Follower extends Player {
    nextCommand(view: BoardView) {
      return moves.shift() ?? Command.open(...analyse(view.toPosition()).best!);
    }
  }
  return (await new Game(grid, new Follower()).play()).record;
}

describe('the chances of a game', () => {
  it('are those of brute force, and its luck is what each guess turned out to be worth', async () => {
    let weighed = 0;
    for (let seed = 0; seed < 12; seed++) {
      const grid = new RandomGridGenerator({ width: 4, height: 3, mines: 3 }, seed).next([
        { x: 0, y: 0 },
      ]);
      const record = await play(grid, Command.open(0, 0));
      const truthAfter = (moveCount: number) => {
        const board = boardAfter(record, moveCount);
        if (board.outcome !== 'unfinished') return Number(board.outcome === 'won');
        const layouts = allLayouts(board.view.toPosition());
        return mostWins(board.view.toPosition(), layouts) / layouts.length;
      };
      const { curve, guesses } = gameChances(record);
      expect(curve.at(-1)!.moveCount).toBe(record.moves.length);
      for (const { moveCount, value } of curve) expect(value).toBeCloseTo(truthAfter(moveCount), 9);
      for (const { index, cost, luck, better } of guesses) {
        expect([cost.value, better]).toEqual([0, undefined]);
        expect(luck.value).toBeCloseTo(truthAfter(index + 1) - truthAfter(index), 9);
        weighed++;
      }
    }
    expect(weighed).toBeGreaterThan(8);
  });

  it('tell a fatal 50/50 from a thrown-away game', async () => {
    const grid = drawGrid('m...', '....');
    const textOf = async (...moves: Command[]) =>
      gameChances(await play(grid, ...moves)).guesses.map(({ message }) => english(message));
    expect(await textOf(Command.open(3, 0), Command.open(0, 0))).toEqual([
      'A1 left a win chance of 50%, and no move was clearly better. Luck then took away 50 points.',
    ]);
    const proven = await play(
      drawGrid('...m.', '.....', '...m.'),
      Command.open(0, 0),
      Command.open(3, 0),
    );
    expect(gameChances(proven).guesses).toMatchObject([
      { chance: { value: 0 }, cost: { value: 1 } },
    ]);
    expect(gameChances(proven).summary.map(english)).toEqual([
      'After the first move, the win chance was 100%.',
    ]);
  });

  it('blame a reckless guess on Expert, and none of the solver’s own', async () => {
    const generator = new RandomGridGenerator(LEVELS.expert, 'chances');
    let grid = generator.next([{ x: 0, y: 0 }]);
    while (grid.numberAt(0, 0) !== 2 || grid.isMine(1, 0)) grid = generator.next([{ x: 0, y: 0 }]);
    const record = await play(grid, Command.open(0, 0), Command.open(1, 0));
    const [reckless, ...others] = gameChances(record, { budget: 12e6 }).guesses;
    expect(reckless.better).toBeDefined();
    expect(reckless.cost.value).toBeGreaterThan(0.1);
    expect(others.filter(({ better }) => better)).toEqual([]);
  });

  it('are certain on a no-guess board until a risk is taken', async () => {
    const grid = new RandomGridGenerator(LEVELS.expert, 1).next([{ x: 0, y: 0 }]);
    const record = await play(grid, Command.open(0, 0));
    const { curve } = gameChances({ ...record, rules: { ...record.rules, noGuess: true } });
    expect(curve.slice(0, -1).filter(({ value }) => value !== 1)).toEqual([]);
  });
});

it('words the candidates of a position, and lists none while a cell is safe', () => {
  const lines = (position: Parameters<typeof winChance>[0]) => {
    const { summary, candidates } = describeWinChance(winChance(position));
    return [summary, ...candidates.map(({ message }) => message)].map(english);
  };
  expect(lines(drawPosition(1, '*10', '*10')).slice(0, 2)).toEqual([
    'Best play wins 50% of the time from here, by an exact search.',
    expect.stringMatching(/^A[12]: wins 50%, risk 50%$/),
  ]);
  expect(lines(drawPosition(1, '1**', '***'))).toHaveLength(1);
});
