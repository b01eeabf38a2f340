import { expect, it } from 'vitest';
import { cellName, parseCell } from '../index.ts';

const size = { width: 1000, height: 1000 };

it('names columns as a spreadsheet does, and reads every name back', () => {
  expect([0, 25, 26, 51, 701, 702].map((x) => cellName({ x, y: 0 }))).toEqual([
    'A1',
    'Z1',
    'AA1',
    'AZ1',
    'ZZ1',
    'AAA1',
  ]);
  for (let x = 0; x < 1000; x++)
    expect(parseCell(cellName({ x, y: 999 - x }), size)).toEqual({ x, y: 999 - x });
});

it.each(['D5', 'd5', '5D', '4,5', ' (4, 5) ', '[d-5]', 'D – 5', 'Ｄ５', '（４，５）', 'd\u00a05'])(
  'reads %j as D5',
  (text) => {
    expect(parseCell(text, size)).toEqual({ x: 3, y: 4 });
  },
);

it.each([
  ['I1', /columns run from A to H and rows from 1 to 8/],
  ['A0', /off the board/],
  ['0,1', /off the board/],
  ['4.5', /not a cell/],
  ['DD', /not a cell/],
  ['D4!', /not a cell/],
])('refuses %j', (text, message) => {
  expect(() => parseCell(text, { width: 8, height: 8 })).toThrow(message);
});
