// A share code is a version character, a stream of bits in base64url, and a checksum. Codes live in
// links for ever, so version 1 never changes, and every later one has to end in the same checksum.
import {
  cellOfIndex,
  checkArgument,
  FIRST_MOVES,
  GRADES,
  Grid,
  isReasonable,
  MinesweeperError,
  type Rules,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/codes';
import { bitLength, BitReader, BitWriter } from '../bytes/bits.ts';
import { checkLayout, type Layout } from '../layout.ts';
import { damagedCode, onlyCodeIn, POSITION_MARK, withChecksum } from './checksum.ts';

export type { Layout };

const VERSION = '1';
const SIDE_BITS = 10;

export function makeCode(layout: Layout): string {
  checkLayout(layout);
  const { grid, start, rules, challenge } = layout;
  const { width, height, mineCount } = grid;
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
  return withChecksum(VERSION + bits.toString());
}

/** Takes a code or a whole link, however a mail or chat program has wrapped or quoted it. */
export function parseCode(pasted: string): Layout {
  checkArgument(typeof pasted === 'string', 'bad-code', 'a code or a link', pasted);
  const code = onlyCodeIn(pasted, 'code');
  if (code[0] === POSITION_MARK) throw new MinesweeperError('bad-code', text.codeOfPosition());
  if (code[0] !== VERSION) throw new MinesweeperError('bad-code', text.newerCode());
  return readLayout(new BitReader(code.slice(1), damagedCode));
}

function readLayout(bits: BitReader): Layout {
  const width = bits.read(SIDE_BITS);
  const height = bits.read(SIDE_BITS);
  const cells = width * height;
  const mineCount = bits.read(bitLength(cells));
  const start = bits.read(bitLength(cells));
  if (!isReasonable(width, height, mineCount) || start > cells) throw damagedCode();
  const rules = readRules(bits);
  const readCount = (): number => bits.read(bits.read(5));
  const challenge = bits.read(1) === 1 && { timeMs: readCount(), clicks: readCount() };

  const lowBits = riceBits(cells, mineCount);
  const mines: number[] = [];
  for (let index = 0; mines.length < mineCount; index++) {
    while (bits.read(1) === 0) index += 1 << lowBits;
    index += bits.read(lowBits);
    if (index >= cells) throw damagedCode();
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
