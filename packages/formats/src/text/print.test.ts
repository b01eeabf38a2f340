import { drawGrid } from '@minesweeper/testing';
import { expect, test } from 'vitest';
import { printBoard, printCells } from './print.ts';

test('prints mines and numbers under letters', () => {
  expect(printBoard(drawGrid('m..', '...'))).toEqual(['   A B C', '1  m 1 0', '2  1 1 0']);
});

test('stacks two-letter labels, so that Expert fits 80 columns', () => {
  const lines = printCells({ width: 30, height: 16 }, () => '*');
  expect(lines[0]).toBe(`${' '.repeat(55)}A A A A`);
  expect(lines[1]).toMatch(/^ {3}A B .* Y Z A B C D$/);
  expect(lines.slice(10, 12).map((line) => line.slice(0, 6))).toEqual(['9  * *', '10 * *']);
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([62]));
});

test('widens the margin for a hundred rows, and the labels for wide cells', () => {
  const lines = printCells({ width: 27, height: 100 }, () => '\x1b[1m50\x1b[0m', 2);
  expect(lines[0]).toMatch(/^ {5}A {2}B .* Z AA$/);
  expect(lines[1]).toMatch(/^1 {3}\S+50/);
  expect(lines[100]).toMatch(/^100 \S+50/);
});
