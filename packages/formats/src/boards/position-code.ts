// A position as a short code for a link. Like a share code it lives for ever, so version 1 never changes.
import {
  checkArgument,
  checkPosition,
  isReasonable,
  MinesweeperError,
  neighbourIndices,
  type Position,
  type Size,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/codes';
import { bitLength, BitReader, BitWriter } from '../bytes/bits.ts';
import { damagedCode, onlyCodeIn, POSITION_MARK, withChecksum } from './checksum.ts';

const START = `${POSITION_MARK}1`;
const SIDE_BITS = 10;
const HIGHEST_NUMBER = 8;

export function makePositionCode(position: Position): string {
  checkPosition(position);
  const cells = [...position.rows.join('')];
  const covered = cells.map((cell) => cell === '*' || cell === 'F');
  const limits = coveredAround(position, covered);
  // A position that someone is still editing may have a number that cannot be.
  const isSound = cells.every((cell, index) => covered[index] || Number(cell) <= limits[index]);

  const bits = new BitWriter();
  bits.write(position.width, SIDE_BITS);
  bits.write(position.height, SIDE_BITS);
  bits.write(position.mines, bitLength(cells.length));
  bits.write(Number(isSound), 1);
  writeRuns(bits, covered);
  writeRuns(
    bits,
    cells.filter((_, index) => covered[index]).map((cell) => cell === 'F'),
  );
  cells.forEach((cell, index) => {
    if (!covered[index])
      bits.write(Number(cell), bitLength(isSound ? limits[index] : HIGHEST_NUMBER));
  });
  return withChecksum(START + bits.toString());
}

/** The address that opens a position on the analysis board: by default, that of `minesweeper web`. */
export function positionLink(code: string, site: string = 'http://127.0.0.1:16463/'): string {
  return new URL(`?position=${code}`, site).href;
}

/** Takes a code, or a whole link with `?position=`. */
export function parsePositionCode(source: string): Position {
  checkArgument(typeof source === 'string', 'bad-code', 'a code or a link', source);
  const code = onlyCodeIn(source, 'position');
  if (!code.startsWith(POSITION_MARK)) throw damagedCode();
  if (!code.startsWith(START)) throw new MinesweeperError('bad-code', text.newerCode());
  const bits = new BitReader(code.slice(START.length), damagedCode);
  const [width, height] = [bits.read(SIDE_BITS), bits.read(SIDE_BITS)];
  const mines = bits.read(bitLength(width * height));
  if (!isReasonable(width, height, mines)) throw damagedCode();
  const isSound = bits.read(1) === 1;
  const covered = readRuns(bits, width * height);
  const flagged = readRuns(bits, covered.filter(Boolean).length).values();
  const limits = coveredAround({ width, height }, covered);
  const cells = covered.map((isCovered, index) => {
    if (isCovered) return flagged.next().value ? 'F' : '*';
    const number = bits.read(bitLength(isSound ? limits[index] : HIGHEST_NUMBER));
    if (number > HIGHEST_NUMBER) throw damagedCode();
    return number;
  });
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(''),
  );
  return { width, height, mines, rows };
}

/** A number is at most this, so a 0 in the open needs no bits at all. */
function coveredAround(size: Size, covered: readonly boolean[]): Uint8Array {
  const counts = new Uint8Array(covered.length);
  const around = new Int32Array(8);
  covered.forEach((isCovered, index) => {
    if (isCovered)
      for (let i = neighbourIndices(size, index, around); i-- > 0;) counts[around[i]]++;
  });
  return counts;
}

/** The first value, and then the length of each run of equal values as an Elias gamma code. */
function writeRuns(bits: BitWriter, values: readonly boolean[]): void {
  bits.write(values[0] ? 1 : 0, 1);
  for (let start = 0, end = 0; start < values.length; start = end) {
    while (end < values.length && values[end] === values[start]) end++;
    bits.write(0, bitLength(end - start) - 1);
    bits.write(end - start, bitLength(end - start));
  }
}

function readRuns(bits: BitReader, count: number): boolean[] {
  const values: boolean[] = [];
  for (let value = bits.read(1) === 1; values.length < count; value = !value) {
    let zeros = 0;
    while (bits.read(1) === 0) zeros++;
    const length = 2 ** zeros + bits.read(zeros);
    if (!(values.length + length <= count)) throw damagedCode();
    for (let i = 0; i < length; i++) values.push(value);
  }
  return values;
}
