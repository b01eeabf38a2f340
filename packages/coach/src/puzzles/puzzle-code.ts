// A code holds the whole situation, not a seed, so that a link or a stored card still opens the
// same puzzle after the way of finding puzzles has changed. It is `p`, then in base 36 the width,
// the height, the cells and a checksum. It has no capitals or signs for a chat program to spoil.
import {
  FLAG,
  Grid,
  hashText,
  HIDDEN,
  isReasonable,
  MAX_GAME_SIDE,
  MinesweeperError,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/puzzles';
import type { Situation } from './situation.ts';

const BASE = 36;
const CODE = /^p([\da-z]{2})([\da-z]{2})([\da-z]+)([\da-z]{4})$/;
const MAX_LENGTH = 20_000;

/** What a cell is, as a digit in base 4. Five such digits fit in two of base 36. */
const [OPEN, SAFE, MINE, FLAGGED_MINE] = [0, 1, 2, 3];
const CELLS_PER_PAIR = 5;

/** A flag on a cell with no mine is left out. */
export function puzzleCode({ grid, codes }: Situation): string {
  const digits = Array.from(codes, (code, cell) => {
    if (grid.isMineAtIndex(cell)) return code === FLAG ? FLAGGED_MINE : MINE;
    return code < HIDDEN ? OPEN : SAFE;
  }).join('');
  const pairs = [grid.width, grid.height];
  for (let from = 0; from < digits.length; from += CELLS_PER_PAIR) {
    pairs.push(parseInt(digits.slice(from, from + CELLS_PER_PAIR).padEnd(CELLS_PER_PAIR, '0'), 4));
  }
  const body = `p${pairs.map((pair) => pair.toString(BASE).padStart(2, '0')).join('')}`;
  return body + checksum(body);
}

/** Takes a code or a whole link, in either case, however it was quoted or broken over lines. */
export function parsePuzzleCode(pasted: string): Situation {
  if (pasted.length > MAX_LENGTH) throw damaged();
  const quoted = /[?&#]puzzle=([^&#]*)/i.exec(pasted)?.[1] ?? pasted;
  const pieces: string[] =
    quoted
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\da-z]+/g) ?? [];
  const [code, another] = new Set([pieces.join(''), ...pieces].filter(isIntact));
  if (another) throw new MinesweeperError('bad-code', text.severalCodes());
  const [, across, down, body] = CODE.exec(code ?? '') ?? [];
  const [width, height] = [parseInt(across, BASE), parseInt(down, BASE)];
  if (body?.length !== 2 * Math.ceil((width * height) / CELLS_PER_PAIR)) throw damaged();

  const digits = (body.match(/../g) ?? [])
    .map((pair) => parseInt(pair, BASE).toString(4).padStart(CELLS_PER_PAIR, '0'))
    .join('');
  const cells = Array.from(digits.slice(0, width * height), Number);
  const mines = cells.flatMap((digit, cell) => (digit >= MINE ? cell : []));
  const fits = Math.max(width, height) <= MAX_GAME_SIDE && cells.includes(SAFE);
  if (!fits || !isReasonable(width, height, mines.length)) throw damaged();
  const grid = Grid.fromIndices(width, height, mines);
  const codes = Uint8Array.from(cells, (digit, cell) => {
    if (digit === OPEN) return grid.numberAtIndex(cell);
    return digit === FLAGGED_MINE ? FLAG : HIDDEN;
  });
  return { grid, codes };
}

function isIntact(code: string): boolean {
  return CODE.test(code) && code.endsWith(checksum(code.slice(0, -4)));
}

function checksum(body: string): string {
  return ((hashText(body)[0] >>> 0) % BASE ** 4).toString(BASE).padStart(4, '0');
}

function damaged(): MinesweeperError {
  return new MinesweeperError('bad-code', text.damagedCode());
}
