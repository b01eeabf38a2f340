import { drawPosition } from '@minesweeper/testing/brute-force';
import { expect, it } from 'vitest';
import { analyse, Solver, winChance } from './index.ts';

const position = drawPosition(1, '1*', '**');
const WRONG = [null, 7, 'text', [null], () => 1, Symbol('odd')];
const solver = () => new Solver(position);

it.each<[string, (wrong: never) => unknown]>([
  ['analyse(x)', (x) => analyse(x)],
  ['analyse({rows: x})', (x) => analyse({ ...position, rows: x })],
  ['analyse(position, x)', (x) => analyse(position, x)],
  ['new Solver(x)', (x) => new Solver(x)],
  ['new Solver(spec, x)', (x) => new Solver(position, x)],
  ['reset(x)', (x) => solver().reset(x)],
  ['see(x, 0, 1)', (x) => solver().see(x, 0, 1)],
  ['chanceAllSafe(x)', (x) => solver().chanceAllSafe(x)],
  ['winChance(x)', (x) => winChance(x)],
  ['winChance(position, x)', (x) => winChance(position, x)],
  ['winChance(position, {moves: x})', (x) => winChance(position, { moves: x })],
  ['winChance(position, {moves: [x]})', (x) => winChance(position, { moves: [x] })],
])('%s refuses a wrong x with a MinesweeperError', (_, call) => {
  for (const wrong of WRONG)
    expect(() => call(wrong as never)).toThrow(
      expect.objectContaining({ name: 'MinesweeperError' }),
    );
});

it.each([{ effort: '1' }, { budget: '5' }, { budget: null }])(
  'refuses the option %j, even straight after a call with the same digits',
  (options) => {
    analyse(position, { effort: 1 });
    expect(() => analyse(position, options as never)).toThrow(
      expect.objectContaining({ code: 'bad-option' }),
    );
  },
);

it('does not take a kind of board for a covered position', () => {
  expect(() => analyse({ width: 9, height: 9, mines: 10 } as never)).toThrow(
    expect.objectContaining({ code: 'bad-position' }),
  );
});
