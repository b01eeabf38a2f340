import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { drawn, utf8 } from '../../test/arbitraries.ts';
import { parseLayout, readBoard, readPosition } from '../index.ts';

const SMALL = ['m..', '..m'];

describe('board strings', () => {
  test.each([
    '03 02 00 02 00 00 02 01',
    '0302000202010000\n',
    '0x03, 0x02, 0x00, 0x02,\r\n0x00, 0x00, 0x02, 0x01',
    '3x2:84',
    ' 3X2n2a:u84 ',
    'https://example.org/mines.html#3x2:1%2C0%2C84',
    '?b=32&m=gg',
    'B=0302&M=GG',
    'https://example.org/?m=gg&b=32#top',
    'Try https://example.org/#/game?b=32&m=gg and see',
  ])('%j is read as a string and as a file', (text) => {
    expect(drawn(parseLayout(text).grid)).toEqual(SMALL);
    expect(drawn(readBoard(utf8(text), 'board.txt').grid)).toEqual(SMALL);
  });

  test('a masked Tatham ID is unmasked with SHA-1, past its first 20 bytes too', () => {
    const clear = Buffer.alloc(46); // 19x19 leaves seven bits over
    clear[0] = clear[45] = 0x80;
    const xor = (target, seed) => {
      const hashes = ['0', '1'].map((n) => createHash('sha1').update(seed).update(n).digest());
      Buffer.concat(hashes).forEach((byte, i) => (target[i] ^= byte));
    };
    xor(clear.subarray(0, 23), clear.subarray(23));
    xor(clear.subarray(23), clear.subarray(0, 23));
    clear[45] &= 0x80;
    const { grid, start } = parseLayout(`19:4,5,m${clear.toString('hex').slice(0, 91)}`);
    expect(grid.mines()).toEqual([
      { x: 0, y: 0 },
      { x: 18, y: 18 },
    ]);
    expect(start).toEqual({ x: 4, y: 5 });
  });

  test('PTTACG names the standard sizes, and splits other digits in the middle', () => {
    expect(parseLayout(`?b=1&m=1${'0'.repeat(16)}`).grid).toMatchObject({ width: 9, height: 9 });
    expect(parseLayout(`?b=811&m=1${'0'.repeat(17)}`).grid).toMatchObject({ width: 8, height: 11 });
  });

  test.each([
    ['9x9n10#12345', /Tatham.*seed/],
    ['9x9:r10,u,1234abcd', /Tatham.*Open a cell/],
    ['3x2:8', /Tatham.*2 hex digits, not 1/],
    ['3x2:3,0,84', /off the board/],
    ['3x2:0,0,84', /is a mine/],
    ['99999x99999:84', /2 to 1000/],
    ['?b=32&m=g', /PTTACG.*2 characters/],
    ['?b=32', /PTTACG.*no mines/],
    ['?b=32&m=gg\n?b=32&m=g8', /several/],
    ['03 02 00 02 00 00 02', /MBF.*cut short/],
    ['03 02 00 02 00 00 00 00', /MBF.*listed twice/],
    ['03 02 00 02 00 00 03 00', /MBF.*not on the board/],
    ['hello', /damaged/],
  ])('refuses %j', (text, reason) => {
    expect(() => parseLayout(text)).toThrow(reason);
  });
});

describe('MBF and ABF', () => {
  test.each(['a.mbf', 'A.ABF', 'a.evf', 'a.avf', 'a'])(
    'are known by their length as %s',
    (name) => {
      expect(drawn(readBoard(Uint8Array.of(3, 2, 0, 2, 0, 0, 2, 1), name).grid)).toEqual(SMALL);
    },
  );

  test('a size that spells the signature of MVF is still a board', () => {
    expect(readBoard(Uint8Array.of(0x11, 0x4d, 0, 1, 5, 5)).grid).toMatchObject({ height: 77 });
  });
});

describe('.mine', () => {
  const rowsOf = (text) => readPosition(utf8(text)).rows;

  test('reads every kind of cell, and a short line as covered', () => {
    expect(readPosition(utf8('4x3x5\r\n01?m\r\n1OIF\r\n z\r\n'))).toEqual({
      ...{ width: 4, height: 3, mines: 5 },
      rows: ['01**', '1F*F', '****'],
    });
  });

  test('reads stray spaces and empty lines', () => {
    expect(rowsOf('Puzzle\n 3 X 2 X 1 \n\n 0 1 h \n\n01h\nthe end')).toEqual(['01*', '01*']);
    expect(rowsOf('3x3x1\n1\n\n  1\n')).toEqual(['1**', '***', '**1']);
  });

  test('is a board only when it marks every mine, and rightly', () => {
    expect(drawn(readBoard(utf8('3x2x2\nF2H\nHH?')).grid)).toEqual(SMALL);
    expect(() => readBoard(utf8('3x2x2\nF2H\nHHH'))).toThrow('does not tell where the mines are');
    expect(() => readBoard(utf8('3x2x2\nF1H\nHH?'))).toThrow('does not tell where the mines are');
  });

  test.each([
    ['3x3x1\n01H\n01H\n', '2 of its 3 rows'],
    ['3x2x1\n01H\n01HH\n', 'Line 3'],
    ['3x2x6\nHHH\nHHH\n', '1 to 5 mines'],
  ])('refuses %j', (text, reason) => {
    expect(() => rowsOf(text)).toThrow(reason);
  });
});
