import { cellName } from '@minesweeper/core';
import { expect, it } from 'vitest';
import { parseLine } from './typed-line.ts';

const expert = { width: 30, height: 16 };

function read(line: string) {
  const typed = parseLine(line, expert);
  return typed.kind === 'moves'
    ? typed.moves.map((move) => `${move.action} ${cellName(move)}`).join(', ')
    : typed;
}

it.each([
  ['D4', 'open D4'],
  [' 4d ', 'open D4'],
  ['(4, 4)', 'open D4'],
  ['d - 4', 'open D4'],
  ['Ｄ４', 'open D4'],
  ['AD16', 'open AD16'],
  ['F4', 'open F4'],
  ['f 4', 'open F4'],
  ['c,4', 'open C4'],
  ['4 f', 'open F4'],
  ['f 4 f 5', 'open F4, open F5'],
  ['f D4', 'flag D4'],
  ['f f4', 'flag F4'],
  ['f f 4', 'flag F4'],
  ['f 4d', 'flag D4'],
  ['ｆ　４，４', 'flag D4'],
  ['FLAG d4', 'flag D4'],
  ['f 4,4 f 5,5', 'flag D4, flag E5'],
  ['C3 4F 5,5', 'open C3, open F4, open E5'],
  ['A1B2, 3,3', 'open A1, open B2, open C3'],
  ['flag A1 B2 open C3', 'flag A1, flag B2, open C3'],
  ['unflag A1 c B2', 'unflag A1, chord B2'],
  ['flag', { kind: 'verb', action: 'flag' }],
  [' HINT ', { kind: 'word', word: 'hint' }],
  ['  ', { kind: 'empty' }],
])('reads %j', (line, expected) => {
  expect(read(line)).toEqual(expected);
});

it.each([
  ['D', /"D" is not a move/],
  ['D4 E', /not a move/],
  ['F4 4', /not a move/],
  ['flag flag D4', /not a move/],
  ['4.5', /not a move/],
  [',,', /not a move/],
  ['constructor', /not a move/],
  ['\x1b[31m', /"\ufffd\[31m"/],
  ['D4 AE1', /AE1 is off the board: columns run from A to AD and rows from 1 to 16/],
])('refuses %j', (line, message) => {
  expect(() => read(line)).toThrow(message);
});
