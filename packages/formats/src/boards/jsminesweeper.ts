// A link to JSMinesweeper's analysis board: `?analysis=afadaaacWmsmf`. Its digits are base 62: two
// each for the width and height, four for the mine count, and then runs of equal cells.
import { checkSpec, neighbourIndices, type Size } from '@minesweeper/core';
import { damagedCode } from '@minesweeper/messages/codes';
import * as text from '@minesweeper/messages/reading';
import { badFile, type Reader } from '../format.ts';

const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const QUERY = /[?&]analysis=([A-Za-z\d]*)/;
const HEADER_LENGTH = 8;

/**
 * Each kind of cell owns a stretch of the digits, in this order, and writes the length of a run in
 * the base that gives. `H` is hidden, `I` a hidden cell known to be a mine, and `F` and `O` flags.
 */
const KINDS = '012345678IHFO';
const BASES = [10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1];
const MEANINGS = BASES.flatMap((base, i) =>
  Array.from({ length: base }, (_, value) => ({ kind: KINDS[i], base, value })),
);

export const jsMinesweeperLink: Reader = {
  name: 'jsminesweeper',
  title: text.jsMinesweeperLink,
  extensions: [],
  claim: (source) => QUERY.test(source.text) && 'sure',
  read(source, options) {
    const digits = Array.from(QUERY.exec(source.text)?.[1] ?? '', (digit) => DIGITS.indexOf(digit));
    if (digits.length <= HEADER_LENGTH) throw badFile(text.cutShort({ part: 'header' }));
    const number = (from: number, to: number): number =>
      digits.slice(from, to).reduce((total, digit) => total * DIGITS.length + digit, 0);
    const spec = {
      width: number(0, 2),
      height: number(2, 4),
      mines: options.mines ?? number(4, 8),
    };
    checkSpec(spec);
    const cells = cellsOf(digits.slice(HEADER_LENGTH), spec.width * spec.height);
    return { position: { ...spec, rows: rowsOf(cells, spec) } };
  },
};

function cellsOf(digits: readonly number[], needed: number): string {
  const runs: { kind: string; length: number }[] = [];
  for (const { kind, base, value } of digits.map((digit) => MEANINGS[digit])) {
    const last = runs.at(-1);
    if (last?.kind === kind && base > 1) last.length = last.length * base + value;
    else runs.push({ kind, length: base > 1 ? value : 1 });
  }
  const found = runs.reduce((total, { length }) => total + length, 0);
  if (found !== needed) throw badFile(text.linkCells({ needed, found }));
  return runs.map(({ kind, length }) => kind.repeat(length)).join('');
}

// The link's numbers leave out the mines at `F` and `I`, which makes for longer runs.
function rowsOf(cells: string, size: Size): string[] {
  const around = new Int32Array(8);
  const shown = Array.from(cells, (cell, index) => {
    if (!/\d/.test(cell)) return 'FO'.includes(cell) ? 'F' : '*';
    let number = Number(cell);
    for (let i = neighbourIndices(size, index, around); i-- > 0;) {
      if ('FI'.includes(cells[around[i]])) number++;
    }
    if (number > 8) throw badFile(damagedCode());
    return number;
  }).join('');
  return Array.from({ length: size.height }, (_, y) =>
    shown.slice(y * size.width, (y + 1) * size.width),
  );
}
