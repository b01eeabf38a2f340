// Fills a field's arrays from a position. This is much of the cost of a count, so it avoids branches.
import { MinesweeperError, POSITION_GLYPHS, specName, type BoardSpec } from '@minesweeper/core';
import * as text from '@minesweeper/messages/solver';
import { OPEN, OUTSIDE, UNKNOWN } from './states.ts';

interface Arrays {
  readonly spec: BoardSpec;
  readonly stride: number;
  readonly offsets: Int32Array;
  readonly state: Uint8Array;
  readonly shown: Uint8Array;
  readonly unknownAround: Uint8Array;
  readonly openAround: Uint8Array;
}

/** For each character code: 16 × its state, plus its number. */
const MEANINGS = new Uint8Array(128).fill(16 * OUTSIDE);
[...POSITION_GLYPHS].forEach((glyph, code) => {
  MEANINGS[glyph.charCodeAt(0)] = code <= 8 ? 16 * OPEN + code : 16 * UNKNOWN;
});

/** Sets the states and numbers, and returns how many cells are unknown. No rows: all are. */
export function readRows({ spec, stride, state, shown }: Arrays, rows?: readonly string[]): number {
  const { width, height } = spec;
  if (rows && rows.length !== height) {
    const values = { board: specName(spec), width, height, rows: rows.length };
    throw new MinesweeperError('bad-position', text.wrongRowCount(values));
  }
  const covered = rows ? '' : '*'.repeat(width);
  let unknown = 0;
  for (let y = 0; y < height; y++) {
    const row = rows ? rows[y] : covered;
    let states = row.length === width ? 0 : OUTSIDE;
    for (let x = 0, cell = (y + 1) * stride + 1; x < width; x++, cell++) {
      const meaning = MEANINGS[Math.min(row.charCodeAt(x) | 0, 127)];
      states |= state[cell] = meaning >> 4;
      shown[cell] = meaning & 15;
      unknown += Number(meaning === 16 * UNKNOWN);
    }
    if (states >= OUTSIDE) {
      const values = { board: specName(spec), width, height, row: y + 1 };
      throw new MinesweeperError('bad-position', text.badRow(values));
    }
  }
  return unknown;
}

const LOWEST_BITS = 0x01010101;

/** Sets `unknownAround` and `openAround` from the states, four cells to a word. */
export function findNeighbourSets({
  stride,
  offsets,
  state,
  unknownAround,
  openAround,
}: Arrays): void {
  const states = new DataView(state.buffer);
  const unknownSets = new DataView(unknownAround.buffer);
  const openSets = new DataView(openAround.buffer);
  for (let cell = stride + 1; cell + stride + 4 < state.length; cell += 4) {
    let unknown = 0;
    let open = 0;
    for (let direction = 0; direction < 8; direction++) {
      const four = states.getInt32(cell + offsets[direction], true);
      // Only UNKNOWN, OPEN and OUTSIDE occur, which are 000, 011 and 100 in binary.
      unknown |= (~(four | (four >> 2)) & LOWEST_BITS) << direction;
      open |= (four & LOWEST_BITS) << direction;
    }
    unknownSets.setInt32(cell, unknown, true);
    openSets.setInt32(cell, open, true);
  }
}
