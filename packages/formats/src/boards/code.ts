// A share code is a version character, a stream of bits in base64url, and a checksum. Codes live in
// links for ever, so version 1 never changes, and every later one has to end in the same checksum.
import {
  cellOfIndex,
  FIRST_MOVES,
  GRADES,
  Grid,
  isOnBoard,
  isReasonable,
  MinesweeperError,
  type Rules,
} from '@minesweeper/core';
import { BitReader, BitWriter } from '../bytes/bits.ts';
import type { Layout } from '../layout.ts';

export type { Layout };

const VERSION = '1';
const SIDE_BITS = 10;
const CHECKSUM_LENGTH = 6;
const MAX_LENGTH = 1_000_000;
const CRC_30_POLYNOMIAL = 0x2030b9c7;

export function makeCode({ grid, start, rules, challenge }: Layout): string {
  const { width, height, mineCount } = grid;
  if (start && !isOnBoard(grid, start.x, start.y)) {
    throw new MinesweeperError('bad-cell', 'The start cell is not on the board.');
  }
  const cells = width * height;
  const bits = new BitWriter();
  bits.write(width, SIDE_BITS);
  bits.write(height, SIDE_BITS);
  bits.write(mineCount, bitLength(cells));
  bits.write(start ? start.y * width + start.x + 1 : 0, bitLength(cells));
  writeRules(bits, rules);
  bits.write(challenge ? 1 : 0, 1);
  for (const count of challenge ? [challenge.timeMs, challenge.clicks] : []) {
    const whole = Math.min(Math.max(Math.round(count), 0), 2 ** 31 - 1);
    bits.write(bitLength(whole), 5);
    bits.write(whole, bitLength(whole));
  }

  const lowBits = riceBits(cells, mineCount);
  for (let index = 0, gap = 0; index < cells; index++, gap++) {
    if (!grid.isMineAtIndex(index)) continue;
    for (let high = gap >> lowBits; high > 0; high--) bits.write(0, 1);
    bits.write(1, 1);
    bits.write(gap, lowBits);
    gap = -1;
  }
  const body = VERSION + bits.toString();
  return body + checksum(body);
}

/** Takes a code or a whole link, however a mail or chat program has wrapped or quoted it. */
export function parseCode(text: string): Layout {
  if (text.length > MAX_LENGTH) throw damaged();
  const pasted = /[?&#]code=([^&#]*)/i.exec(text)?.[1] ?? text;
  const pieces = pasted.match(/[\w-]+/g) ?? [];
  // Pieces are either one code that was broken over lines, or a code among other words.
  const [code, another] = new Set([pieces.join(''), ...pieces].filter(isIntact));
  if (code === undefined) throw damaged();
  if (another) throw new MinesweeperError('bad-code', 'There are several codes. Give just one.');
  if (code[0] !== VERSION) {
    throw new MinesweeperError(
      'bad-code',
      'This code comes from a newer version of the game. Update the game to play it.',
    );
  }
  return readLayout(new BitReader(code.slice(1, -CHECKSUM_LENGTH), damaged));
}

function readLayout(bits: BitReader): Layout {
  const width = bits.read(SIDE_BITS);
  const height = bits.read(SIDE_BITS);
  const cells = width * height;
  const mineCount = bits.read(bitLength(cells));
  const start = bits.read(bitLength(cells));
  if (!isReasonable(width, height, mineCount) || start > cells) throw damaged();
  const rules = readRules(bits);
  const readCount = (): number => bits.read(bits.read(5));
  const challenge = bits.read(1) === 1 && { timeMs: readCount(), clicks: readCount() };

  const lowBits = riceBits(cells, mineCount);
  const mines: number[] = [];
  for (let index = 0; mines.length < mineCount; index++) {
    while (bits.read(1) === 0) index += 1 << lowBits;
    index += bits.read(lowBits);
    if (index >= cells) throw damaged();
    mines.push(index);
  }
  return {
    grid: Grid.fromIndices(width, height, mines),
    ...(start > 0 && { start: cellOfIndex(start - 1, width) }),
    ...(rules && { rules }),
    ...(challenge && { challenge }),
  };
}

function writeRules(bits: BitWriter, rules: Rules | undefined): void {
  bits.write(rules ? FIRST_MOVES.indexOf(rules.firstMove) + 1 : 0, 2);
  if (!rules) return;
  bits.write(rules.cascade ? 1 : 0, 1);
  bits.write(rules.noGuess ? 1 : 0, 1);
  bits.write(rules.grade ? GRADES.indexOf(rules.grade) + 1 : 0, 2);
}

function readRules(bits: BitReader): Rules | undefined {
  const firstMove = bits.read(2);
  if (firstMove === 0) return undefined;
  const [cascade, noGuess, grade] = [bits.read(1), bits.read(1), bits.read(2)];
  return {
    firstMove: FIRST_MOVES[firstMove - 1],
    cascade: cascade === 1,
    ...(noGuess === 1 && { noGuess: true }),
    ...(grade > 0 && { grade: GRADES[grade - 1] }),
  };
}

// The gaps between random mines are close to geometric, and a Rice code (high bits in unary, then
// about log2 of the mean gap in low bits) comes within a few percent of their entropy.
function riceBits(cells: number, mineCount: number): number {
  return bitLength(Math.floor(cells / mineCount)) - 1;
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}

function isIntact(code: string): boolean {
  return code.length > CHECKSUM_LENGTH && code.endsWith(checksum(code.slice(0, -CHECKSUM_LENGTH)));
}

// A CRC catches every wrong character and swapped pair. It is spelled in letters and digits alone,
// because chat programs leave a final dash or underscore out of a link.
function checksum(body: string): string {
  let crc = 2 ** 30 - 1;
  for (let i = 0; i < body.length; i++) {
    crc ^= body.charCodeAt(i) << 22;
    for (let bit = 0; bit < 8; bit++) {
      crc = ((crc << 1) ^ (crc >> 29 ? CRC_30_POLYNOMIAL : 0)) & (2 ** 30 - 1);
    }
  }
  return crc.toString(32).padStart(CHECKSUM_LENGTH, '0');
}

function damaged(): MinesweeperError {
  return new MinesweeperError(
    'bad-code',
    'This code is damaged or incomplete. Copy the whole code or link again.',
  );
}
