import { boardAfter, LEVELS, RandomGridGenerator } from '@minesweeper/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyGame, drawn, SEEDED } from '../../test/arbitraries.ts';
import { playedGame } from '../../test/games.ts';
import { parseLayout, readBoard, readFile, readPosition } from '../index.ts';
import { makeCode } from './code.ts';
import { makePositionCode, parsePositionCode } from './position-code.ts';

describe('a position code', () => {
  const cellsOf = (width, height) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...'012345678**F'), minLength: width, maxLength: width }),
      { minLength: height, maxLength: height },
    );
  const anyCells = fc
    .tuple(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 12 }))
    .chain(([width, height]) =>
      cellsOf(width, height).map((rows) => ({ width, height, mines: 3, rows })),
    );
  const played = anyGame(0).map((record) => boardAfter(record).view.toPosition());

  test('holds any position, possible or not, alone or in a link', () => {
    fc.assert(
      fc.property(fc.oneof(anyCells, played), (position) => {
        const code = makePositionCode(position);
        expect(parsePositionCode(code)).toEqual(position);
        expect(readPosition(`See https://example.org/?position=${code}&lang=de.`)).toEqual(
          position,
        );
      }),
      SEEDED,
    );
  });

  test('never changes', () => {
    const position = { width: 4, height: 3, mines: 2, rows: ['01**', '01F*', '01**'] };
    expect(makePositionCode(position)).toMatchInlineSnapshot(`"P1AQAykkkitUegk42k"`);
  });

  test('is short in the middle of an Expert game, and is told from a damaged one and from a board', () => {
    const record = playedGame(LEVELS.expert, 'code');
    const code = makePositionCode(boardAfter(record, record.moves.length >> 1).view.toPosition());
    expect(code.length).toBeLessThan(200);
    expect(() => readPosition(code.slice(0, -1))).toThrow('damaged');
    expect(() => parseLayout(code)).toThrow('holds a position');
  });
});

test('a share code is read from a file at any width', () => {
  for (const width of [415, 416, 832, 1000]) {
    const grid = new RandomGridGenerator({ width, height: 2, mines: 3 }, '').next();
    expect(readBoard(makeCode({ grid })).grid.mines()).toEqual(grid.mines());
  }
});

describe('a link to JSMinesweeper', () => {
  const link = (query) => `https://example.org/JSMinesweeper/index.html?board=3x2x1&${query}`;

  test('gives its position, with the flagged mines counted back into the numbers', () => {
    // 3x2/1; then runs of one flag, one 0, one hidden, two 0s and one hidden.
    expect(readPosition(link('analysis=adacaaab2bScS')).rows).toEqual(['F1*', '11*']);
    expect(() => readPosition(link('analysis=adacaaab2bSc'))).toThrow('needs 6 cells, not 5');
  });

  test('is another program’s when it has only a seed', () => {
    expect(() => readFile(link('seed=42'))).toThrow('another program');
    expect(() => parseLayout(link('seed=42'))).toThrow('another program');
  });
});

describe('a Metasweeper board', () => {
  const file = (view, real = '[real]\n01*\n011\n') =>
    `# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n\n${real}\n[view]\n${view}\n`;

  test('gives its view as the position and its real section as the board', () => {
    expect(readPosition(file('01U\n01?')).rows).toEqual(['01*', '01*']);
    expect(readPosition(file('0️⃣1️⃣💥\n0️⃣1️⃣❌', '')).rows).toEqual(['01*', '01F']);
    expect(readPosition(file('01U\n01U'), { mines: 2 })).toMatchObject({
      mines: 2,
      rows: ['01*', '01*'],
    });
    expect(drawn(readBoard(file('01U\n01U')).grid)).toEqual(['..m', '...']);
  });

  test.each([
    ['01U', '1 of its 2 rows'],
    ['01U\n01U\n01U', 'Line 13 is a row beyond'],
    ['01U\n01', 'Line 12 has 2 cells'],
    ['02U\n01U', 'Line 11 does not agree'],
  ])('refuses the view %j', (view, reason) => {
    expect(() => readPosition(file(view))).toThrow(reason);
  });
});
