import { Board, Command, MinesweeperError, specName } from '@minesweeper/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyGrid, drawn, SEEDED } from '../../test/arbitraries.ts';
import {
  AmbiguousTextError,
  MissingMinesError,
  readBoard,
  readFile,
  readPosition,
} from '../index.ts';

const boardIn = (text, as?) => drawn(readBoard(text, '', as).grid);
const rowsIn = (text, mines?, as?) => readPosition(text, { mines, as }).rows;

function failureOf(read) {
  try {
    return read();
  } catch (error) {
    return error;
  }
}

describe('boards', () => {
  test.each([
    '··*·\n*···\n····',
    '__x_\nx___\n____',
    '--*-\n*---\n----',
    'ooXo\nXooo\noooo',
    '..#.\n#...\n....',
    '0010\n1000\n0000',
    '0 0 1 0\n1 0 0 0\n0 0 0 0',
    '1,2,-1,1\n-1,2,1,1\n1,1,0,0',
    '1291\n9211\n1100',
    '[["E","E","M","E"],["M","E","E","E"],["E","E","E","E"]]',
    "[\n  ['E', 'E', 'M', 'E'],\n  ['M', 'E', 'E', 'E'],\n  ['E', 'E', 'E', 'E']\n]",
    '["..*.", "*...", "...."]',
    '[[false,false,true,false],[true,false,false,false],[false,false,false,false]]',
    '["12*1", "*211", "11  "]',
    '3 4\n..*.\n*...\n....',
    '4 3 2\n. . * .\n* . . .\n. . . .',
    '3 4\n..*.\n*...\n....\n0 0',
    '2\n..*.\n*...\n....',
    'Mines: 2\n..*.\n*...\n....',
    '1️⃣2️⃣💣1️⃣\n💣2️⃣1️⃣1️⃣\n1️⃣1️⃣⬜⬜',
    '||:one:||||:two:||||:bomb:||||:one:||\n||:bomb:|| ||:two:|| ||:one:|| ||:one:||\n||:one:||||:one:||||:zero:||||:zero:||',
    '```json\n["..*.", "*...", "...."]\n```',
    '```text\n..*.\n*...\n....\n```',
    '12x1\nx211\n1100',
    '..💣.\nm...\n....',
    '1,2,*,1\n*,2,1,1\n1,1,,',
    '| 1 | 2 | * | 1 |\n| * | 2 | 1 | 1 |\n| 1 | 1 |   |   |',
    '| 1 2 * 1 |\n| * 2 1 1 |\n| 1 1     |',
    '12*1\n*211\n11  ',
  ])('%j', (text) => {
    expect(boardIn(text)).toEqual(['..m.', 'm...', '....']);
  });

  test.each([
    '+------+\n|      |\n| 1221 |\n| 1**1 |\n| 1221 |\n|      |\n+------+',
    '["      ", " 1221 ", " 1**1 ", " 1221 ", "      "]',
  ])('keep their blank rows and columns in %j', (text) => {
    expect(boardIn(text)).toEqual(['......', '......', '..mm..', '......', '......']);
  });

  test.each([
    ['🧨...\n..m.\n.m..\n....', 'Line 1 has "🧨"'],
    ['..m.\n.m..\n🌲🌵🌲🌴', 'Line 3 has "🌲"'],
    ['m...\nand then\n....\n....', 'Keep one board'],
    ['m.......\n........\n........\n\n..m', 'Line 5 has 3 cells'],
    ['mm\n33\n--', 'Line 3 could be a row'],
    ['5 4\n..*.\n*...\n....', 'states 5x4'],
    ['3\n..*.\n*...\n....', 'states 3 mines, but shows 2'],
    ['..m.\nm...\n....\n4x4/2', 'states 4x4'],
    ['5x5\n\n..m.\nm...\n....', 'states 5x5'],
    ['3x2x1\nHH?\nHHH\nHHH', 'Line 4 is a row beyond'],
  ])('lose no row and no stated figure in %j', (text, reason) => {
    expect(() => boardIn(text)).toThrow(reason);
  });
});

describe('positions', () => {
  test.each([
    '.2xx\n.3xx\n.2xx',
    '·2??\n·3??\n·2??',
    '02UU\n03UU\n02UU',
    '02..\n03..\n02..',
    '_2##\n_3##\n_2##',
    '02--\n03--\n02--',
    '|02  |\n|03  |\n|02  |',
    '0️⃣2️⃣⬜⬜\n0️⃣3️⃣⬜⬜\n0️⃣2️⃣⬜⬜',
    '⬜2️⃣🟦🟦\n⬜3️⃣🟦🟦\n⬜2️⃣🟦🟦',
    '[["B","2","E","E"],["B","3","E","E"],["B","2","E","E"]]',
    '4x3x4\n.2xx\n.3xx\n.2xx',
  ])('%j', (text) => {
    expect(rowsIn(text, 4)).toEqual(['02**', '03**', '02**']);
  });

  test.each([
    '4\n',
    '4 3 4\n',
    'Mines: 4\n',
    '4 mines\n',
    '4x3, 4 mines\n',
    'Mines remaining: 4\n',
  ])('take their count from %j', (caption) => {
    expect(readFile(`${caption}.2xx\n.3xx\n.2xx`).position?.mines).toBe(4);
  });

  test('keep a row that has an emoji for its flag', () => {
    expect(rowsIn('01**\n01🚩*\n01**\n01**', 3)).toEqual(['01**', '01F*', '01**', '01**']);
  });

  test('ask for a missing count, but not in place of a wrong one', () => {
    const missing = failureOf(() => readFile('01*\n01*\n01F'));
    expect(missing).toBeInstanceOf(MissingMinesError);
    expect(missing).toMatchObject({ size: { width: 3, height: 3 } });
    expect(missing.message).not.toContain('--');
    expect(() => readFile('4x3/12\n01**\n01**\n01F*')).toThrow('1 to 11 mines');
  });
});

test.each([
  ['| 2**|\n| 3**|\n| 2**|', 4, ['plain-position', 'blank-zeros']],
  ['.2xx\n.3xx\n.2xx', undefined, ['board', 'position']],
  ['4x2/1\nF1..\n11..', 1, ['hidden-marks', 'hidden-dots']],
  ['| 111 |\n| 1m1 |\n| 111 |\n', undefined, []],
  [
    '|  111  |\n|  1*1  |\n|  111  |\n'.replaceAll('*', '@'),
    undefined,
    ['other-mines', 'blank-board'],
  ],
])('offers each reading of %j, and each choice then reads', (text, mines, choices) => {
  const error = failureOf(() => readFile(text, { mines }));
  if (choices.length > 0) expect(error.choices.map(({ as }) => as)).toEqual(choices);
  expect(error).toBeInstanceOf(AmbiguousTextError);
  const readings = error.choices.map(({ as }) =>
    readFile(text, { as, mines: as === 'position' ? 4 : mines }),
  );
  expect(new Set(readings.map(({ notation }) => notation?.id)).size).toBe(2);
});

test('a count that is given is never passed over for a board’s own', () => {
  expect(() => readPosition('m..\n...', { mines: 2 })).toThrow('states 2 mines');
  expect(() => readPosition('4x2:0,0,10', { mines: 2 })).toThrow('given is 2');
});

test('a game in any characters is read as it was or refused, and is never another', () => {
  const glyphs = fc.record({
    hidden: fc.constantFrom(...'*#?xU.-_', '⬜', '🟦'),
    zero: fc.constantFrom(...'0.·_- '),
    flag: fc.constantFrom('F', '🚩'),
    gap: fc.constantFrom('', ' ', ',', '|'),
  });
  let read = 0;
  fc.assert(
    fc.property(
      anyGrid,
      fc.array(fc.nat(), { minLength: 2 }),
      glyphs,
      (grid, picks, { gap, ...glyph }) => {
        fc.pre(glyph.hidden !== glyph.zero);
        const board = new Board(grid);
        for (const pick of picks) {
          const [x, y] = [pick % grid.width, (pick >> 8) % grid.height];
          board.apply(grid.isMine(x, y) ? Command.flag(x, y) : Command.open(x, y));
        }
        const position = board.view.toPosition();
        // With nothing hidden, or nothing open, the characters say nothing of their roles.
        fc.pre(/\*/.test(position.rows.join()) && /[1-8]/.test(position.rows.join()));
        const spelled = { '*': glyph.hidden, F: glyph.flag, 0: glyph.zero };
        const rows = position.rows.map(
          (row) => `|${[...row].map((cell) => spelled[cell] ?? cell).join(gap)}|`,
        );
        const result = failureOf(() => readPosition([specName(position), ...rows].join('\n')));
        if (result instanceof MinesweeperError) return;
        expect(result).toEqual(position);
        read++;
      },
    ),
    { ...SEEDED, numRuns: 400 },
  );
  expect(read).toBeGreaterThan(300);
});

test.each(['.2xx\n.3xx\n.2xx', '02**\n03**\n02**'])(
  'a tool that needs a board asks about %j, whose last column may be safe',
  (text) => {
    expect(failureOf(() => boardIn(text)).choices).toMatchObject([
      { as: 'board' },
      { as: 'position' },
    ]);
    expect(() => readFile(text)).toThrow(AmbiguousTextError);
    const board = ['..mm', '..mm', '..mm'];
    expect([boardIn(text, 'board'), boardIn(`4x3/6\n${text}`)]).toEqual([board, board]);
  },
);

describe('an empty row in a spreadsheet with blank zeros', () => {
  const [empty, rows] = [',,,\n', '1,1,1,\n1,m,2,1\n1,2,m,1\n,1,1,1\n'];
  const board = ['....', '.m..', '..m.', '....'];

  test.each([
    [`My board,,,\n${empty}${rows}`, 2],
    [`${rows}${empty}`, 5],
    [`${rows}${empty}Played today,,,\n`, 5],
    [`My board\n${empty}${rows}`.replaceAll(',', '\t'), 2],
  ])('is asked about in %j', (text, line) => {
    expect(() => boardIn(text)).toThrow(new RegExp(`Line ${line} is empty.* 4x5 `));
  });

  test.each([
    [`4x4,,,\n${empty}${rows}`, board],
    [`4x5,,,\n${empty}${rows}`, ['....', ...board]],
    [`4x4\n${rows.replaceAll('\n', ',\n  \n')}`, board],
    [`${empty}${rows}`, ['....', ...board]],
    [`My board,,,\n${empty}m,1,,\n1,2,1,1\n,1,m,1\n`, ['m...', '....', '..m.']],
  ])('is settled in %j', (text, expected) => {
    expect(boardIn(text)).toEqual(expected);
  });

  test.each([
    [`My board,,,\n${empty}1,m,1,\n1,1,1,\n${empty}`, 'Line 5 is empty'],
    [rows.replaceAll('\n', ',\n'), 'The last column is empty'],
    [rows.replace('1', 'NaN'), 'Line 1 has "NaN"'],
  ])('loses no row or column in %j', (text, reason) => {
    expect(() => boardIn(text)).toThrow(reason);
  });
});
