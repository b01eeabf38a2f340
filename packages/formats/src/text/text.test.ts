import { Board, Command, MAX_FILE_BYTES, RandomGridGenerator } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyGrid, drawn, SEEDED, utf8 } from '../../test/arbitraries.ts';
import { makeCode } from '../boards/code.ts';
import { readBoard, readPosition } from '../index.ts';
import { printBoard, printPosition } from './print.ts';

const boardIn = (text) => drawn(readBoard(utf8(text)).grid);
const positionIn = (text, mines?) => readPosition(utf8(text), { mines });

const PASTINGS = [
  (lines) => lines.join('\n'),
  (lines) => `\ufeff${lines.join('\r\n\r\n')}\r\n`,
  (lines) => lines.join('\r').toLowerCase(),
  (lines) => lines.join('\n').toUpperCase().replace(/ +/g, '\t'),
  (lines) => lines.map((line) => `${line.replace(/ +/g, ';')};;`).join('\n;;;\n'),
  (lines) => lines.map((line) => `"${line.replace(/ +/g, '","')}"`).join('\n'),
  (lines) => lines.join('\n').replace(/ /g, '\xa0'),
  (lines) => lines.join('\n').replace(/ /g, ''),
  (lines) => lines.map((line) => `  \x1b[1m${line}\x1b[0m `).join('\n'),
  (lines) =>
    `Look at this, 2027-01-31\n\`\`\`\n${lines.join('\n')}\n\`\`\`\n**Sorry you hit a mine**`,
  (lines) => lines.filter((line) => /^\d/.test(line)).join('\n'),
  (lines) => lines.flatMap((line) => /^\d+ +(.*)/.exec(line)?.[1] ?? []).join('\n'),
  (lines) =>
    lines.flatMap((line) => /^\d+ +(.*)/.exec(line)?.[1].replace(/ /g, '') ?? []).join('\n'),
  (lines) => lines.map((line) => line.replace(/^\d+/, '')).join('\n'),
  (lines) => lines.map((line) => `> ${line}`).join('\n'),
];

test('any printed board or position is read back, however it was pasted', () => {
  fc.assert(
    fc.property(anyGrid, fc.array(fc.nat()), (grid, picks) => {
      const board = new Board(grid);
      for (const pick of picks) {
        const [x, y] = [pick % grid.width, (pick >> 8) % grid.height];
        board.apply(grid.isMine(x, y) || pick % 5 === 0 ? Command.flag(x, y) : Command.open(x, y));
      }
      const position = board.view.toPosition();
      const status = `Time 12.3  Mines left ${board.view.minesLeft}  Clicks 4\n`;
      for (const paste of PASTINGS) {
        expect(boardIn(paste(printBoard(grid)))).toEqual(drawn(grid));
        expect(positionIn(status + paste(printPosition(position)))).toEqual(position);
      }
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('the largest board is read back under its code, and one more row or column is refused', () => {
  const grid = new RandomGridGenerator({ width: 1000, height: 1000, mines: 200_000 }, '').next();
  const rules = { firstMove: 'safe', cascade: true } as const;
  const caption = `${'Some words.\n'.repeat(5000)}Code ${makeCode({ grid, rules })}`;
  const layout = readBoard(utf8([caption, ...printBoard(grid)].join('\n')));
  expect(drawn(layout.grid)).toEqual(drawn(grid));
  expect(layout.rules).toEqual(rules);
  expect(() => boardIn('m.\n'.repeat(1001))).toThrow('2x1001');
  expect(() => boardIn(`m${'.'.repeat(1000)}\n`.repeat(2))).toThrow('1001x2');
});

test('empty rows count towards no limit but the size of the file', () => {
  for (const filler of ['\n', ' ,;\r\n']) {
    const bytes = Buffer.alloc(MAX_FILE_BYTES, filler);
    bytes.write('m.\n..\n');
    expect(drawn(readBoard(bytes).grid)).toEqual(['m.', '..']);
  }
});

describe('a board', () => {
  test.each([
    'm..\n..m',
    '*21\n12X',
    'ｍ．．\n．．ｍ',
    '3x2/2\nm..\n..m',
    'm..\n..m\n3x2/2',
    '  1 2 3\n1 m . .\n2 . . m',
    '  0 1 2\n0 m . .\n1 . . m',
    '1: m..\n2: ..m',
    '01 m..\n02 ..m',
    '+---+---+---+\n| m | . | . |\n+---+---+---+\n| . | . | m |\n+---+---+---+',
    '# my board\n20270131\n\nm..\n..m\n\n...........',
    'About\nm..\n..m',
  ])('is read from %j', (text) => {
    expect(boardIn(text)).toEqual(['m..', '..m']);
  });

  test.each([
    ['Title\nm..\n.m\n...', 'Line 3 has 2 cells, but should have 3'],
    ['m...\n.m.\n...', 'Line 1 has 4 cells'],
    ['m..\n\n...\n\n..', 'Line 5 has 2 cells'],
    ['m..\n...\n..', 'Line 3 has 2 cells'],
    ['   A B C\n1  m . .\n2  . .\n3  . . .', 'Line 3 has 2 cells'],
    ['   A B C\n1  m . .\n3  . . .', 'Line 3 should be row 2'],
    ['   A B C\n1  m . .\n2  . . .\n3  . n .', 'Line 4 has "n"'],
    ['m..\n...\n.o.\n...\n...', 'Line 3 has "o"'],
    ['n..\n..m\n...', 'Line 1 has "n"'],
    ['m..\n...\n...\n.o', 'Line 4 has 2 cells'],
    ['m...\n....\n.... <- here?', 'Line 3 has "<"'],
    ['#N/A,.,.,.\n.,.,m,.\n.,.,.,.', 'Line 1 has "n"'],
    ['zz\nzz', 'rows of m and dots'],
    ['m2.\n...', 'Line 1 has 2 at B1'],
    ['m9.\n...', 'Line 1 has "9"'],
    ['m..\n...\nand another\nm..\n...', 'Keep one board'],
    ['3x2/2\nm..\n...', 'states 2 mines, but shows 1'],
    ['3x3/1\nm..\n...', 'states 3x3'],
    ['...\n...', '1 to 5 mines, not 0'],
    ['m..', 'only one'],
    ['3x2/1\n*1F\n***', 'holds a position'],
  ])('is refused in %j', (text, reason) => {
    expect(() => boardIn(text)).toThrow(reason);
  });

  test('may have its size or a date for a title', () => {
    const rows = ['m.........', '..........', '..........'];
    for (const title of ['10x3', '2027-01-31'])
      expect(boardIn([title, ...rows].join('\n'))).toEqual(rows);
  });

  test('takes its start, or its whole code, from the lines above it', () => {
    const grid = drawGrid('m...', '....');
    const rules = { firstMove: 'opening', cascade: true, noGuess: true } as const;
    const under = (caption) => readBoard(utf8([caption, ...printBoard(grid)].join('\n')));
    expect(under('Board 4x2/1, start D2, 3BV 2').start).toEqual({ x: 3, y: 1 });
    expect(under('start A1').start).toBeUndefined();
    expect(under(`Code ${makeCode({ grid, rules })}`).rules).toEqual(rules);
    const other = makeCode({ grid: drawGrid('.m..', '....'), rules });
    expect(under(`Code ${other}`).rules).toBeUndefined();
  });
});

describe('a position', () => {
  test('takes its count from the option, else its first line, else the status line', () => {
    const text = 'Mines left 2\n#1f\n?**';
    expect(positionIn(text)).toEqual({ width: 3, height: 2, mines: 3, rows: ['*1F', '***'] });
    expect(positionIn(`3x2/4\n${text}`).mines).toBe(4);
    expect(positionIn(`3x2/4\n${text}`, 1).mines).toBe(1);
    expect(positionIn('Mines left: -1\nFF\n**').mines).toBe(1);
    expect(() => positionIn('*1\n**')).toThrow('as 2x2/N.');
  });

  test('is the last one in a copy of a whole game', () => {
    const turn = (left, row) =>
      `Time 1.0  Mines left ${left}  Clicks 1\n   A B\n1  ${row}\n2  * *\n\nPlease enter a column and row (e.g. A2):\n1,1\n`;
    expect(positionIn(turn(1, '* *') + turn(0, '1 F')).rows).toEqual(['1F', '**']);
  });

  test('keeps a first column that only looks like row labels', () => {
    expect(positionIn('1 * *\n2 * *\n1 * *', 2).rows).toEqual(['1**', '2**', '1**']);
  });

  test('stands for a board or a string once the start cell is open', () => {
    expect(positionIn('start A1\n...m\n....').rows).toEqual(['001*', '001*']);
    expect(positionIn('4x2:0,0,10').rows).toEqual(['001*', '001*']);
    expect(positionIn('...m\n....')).toMatchObject({ mines: 1, rows: ['****', '****'] });
  });
});

test.each([
  ['a date', '25.12.2026\n\n', ''],
  ['a comment', '#\n# my board\n#\n', ''],
  ['rules of stars', '***\n', '***\n'],
])('%s next to the rows is not one of them', (_, above, below) => {
  const grid = drawGrid('m.......', '....m...', '........');
  const bare = printBoard(grid)
    .slice(1)
    .map((line) => line.slice(3));
  for (const lines of [printBoard(grid), bare])
    expect(boardIn(`${above}${lines.join('\n')}\n${below}`)).toEqual(drawn(grid));
});

test('text and an ArrayBuffer are read as bytes are', () => {
  for (const data of ['m.\n..', utf8('m.\n..').buffer as ArrayBuffer])
    expect(readBoard(data).grid.mines()).toEqual([{ x: 0, y: 0 }]);
});
