import { fromPair, Grid, PATTERNS, type CellPair, type Position } from '@minesweeper/core';
import { around, mostWins, outcomesOf } from '@minesweeper/testing/brute-force';
import { describe, expect, it } from 'vitest';
import { clickDrill, counterExample, nextPuzzle, puzzleByCode, type Puzzle } from '../index.ts';
import { fittingLayouts, provenSafe, safeByFewNumbers } from '../../test/puzzle-answers.ts';

const EACH = 20;
const indexIn =
  ({ width }: Position) =>
  ([x, y]: CellPair) =>
    y * width + x;
const served = new Map(
  PATTERNS.map((theme) => [
    theme,
    Array.from({ length: EACH }, (_, i) => nextPuzzle({ seed: `test ${i}`, theme })),
  ]),
);

function fits(puzzle: Puzzle, layout: readonly CellPair[]): boolean {
  const grid = Grid.fromMines(puzzle.width, puzzle.height, layout.map(fromPair));
  const agrees = (glyph: string, at: number) =>
    '*F'.includes(glyph) || (!grid.isMineAtIndex(at) && grid.numberAtIndex(at) === Number(glyph));
  return layout.length === puzzle.mines && [...puzzle.rows.join('')].every(agrees);
}

describe.each([...served])('puzzles of the theme %s', (theme, puzzles) => {
  it('are small, all different, and as a game could leave them', () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(EACH);
    for (const puzzle of puzzles) {
      const glyphs = [...puzzle.rows.join('')];
      expect(Math.max(puzzle.width, puzzle.height)).toBeLessThanOrEqual(9);
      expect(puzzle.theme).toBe(theme);
      expect(fits(puzzle, puzzle.layout)).toBe(true);
      const besideZero = glyphs.flatMap((glyph, at) => (glyph === '0' ? around(puzzle, at) : []));
      expect(besideZero.filter((at) => '*F'.includes(glyphs[at]))).toEqual([]);
    }
  });

  it('list exactly the cells that brute force finds safe, and flag only proven mines', () => {
    for (const puzzle of puzzles) {
      const safe = puzzle.safe.map(indexIn(puzzle));
      expect(safe).toEqual(provenSafe(puzzle, true));
      expect(provenSafe(puzzle, false)).toEqual(theme === 'count' ? [] : safe);
      expect(safe.length === 0).toBe(theme === 'guess');
      const flags = [...puzzle.rows.join('')].flatMap((glyph, at) => (glyph === 'F' ? at : []));
      const layouts = fittingLayouts(puzzle);
      expect(flags.filter((at) => layouts.some((mines) => !mines.includes(at)))).toEqual([]);
    }
  });

  it('need as many numbers at a time as the theme says', () => {
    const least = theme === 'one' ? 1 : /-|reduced/.test(theme) ? 2 : undefined;
    for (const puzzle of puzzles) {
      expect([1, 2].find((count) => safeByFewNumbers(puzzle, count))).toBe(least);
      const columns = [...puzzle.rows[0]].map((_, x) => puzzle.rows.map((row) => row[x]).join(''));
      if (theme.includes('-'))
        expect([...puzzle.rows, ...columns].join(' ')).toMatch(
          new RegExp(`${theme}|${[...theme].reverse().join('')}`.replaceAll('-', '')),
        );
    }
  });

  it('answer each wrong cell with a layout that fits and has a mine there', () => {
    for (const puzzle of puzzles.slice(0, 4)) {
      for (const [y, row] of puzzle.rows.entries()) {
        for (const x of [...row].flatMap((glyph, at) => (glyph === '*' ? at : []))) {
          const layout = counterExample(puzzle.id, [x, y]);
          expect(layout === undefined).toBe(puzzle.safe.some(([a, b]) => a === x && b === y));
          if (!layout) continue;
          expect(layout).toContainEqual([x, y]);
          expect(fits(puzzle, layout)).toBe(true);
        }
      }
    }
  });

  it('keep their theme and answers when turned or mirrored', () => {
    for (const puzzle of puzzles.slice(0, 3)) {
      const turns = Array.from({ length: 8 }, (_, turn) => puzzleByCode(puzzle.id, turn));
      expect(turns[0]).toEqual(puzzle);
      expect(new Set(turns.map(({ id }) => id)).size).toBe(8);
      for (const turn of turns) {
        expect([turn.theme, turn.safe.length, turn.best?.length]).toEqual([
          theme,
          puzzle.safe.length,
          puzzle.best?.length,
        ]);
      }
    }
  });
});

it('takes as the best guesses the cells that are both safest and likeliest to win', () => {
  for (const puzzle of served.get('guess') ?? []) {
    const layouts = fittingLayouts(puzzle);
    const cells = [...puzzle.rows.join('')].flatMap((glyph, at) =>
      '*F'.includes(glyph) ? at : [],
    );
    const known = new Map<string, number>();
    const survives = (at: number) => layouts.filter((mines) => !mines.includes(at)).length;
    const wins = (at: number) =>
      outcomesOf(puzzle, layouts, at).reduce(
        (sum, next) => sum + mostWins(next.position, next.layouts, known),
        0,
      );
    for (const worth of layouts.length <= 12 ? [survives, wins] : [survives]) {
      const most = Math.max(...cells.map(worth));
      expect(puzzle.best?.map(indexIn(puzzle))).toEqual(cells.filter((at) => worth(at) === most));
    }
  }
});

it.each([700, 1200, 1800])('serves puzzles near a rating of %i', (rating) => {
  const gaps = Array.from({ length: 20 }, (_, i) =>
    Math.abs(nextPuzzle({ seed: `near ${i}`, rating }).rating - rating),
  );
  expect(gaps.sort((a, b) => a - b)[10]).toBeLessThan(100);
});

describe('codes', () => {
  const code = 'p0606h42c0mee7c0w0000cyuc';

  it('never change what they open', () => {
    expect(puzzleByCode(code)).toMatchObject({
      rows: ['****10', '***420', '****21', '***33*', '112*21', '001110'],
      mines: 8,
      safe: [
        [0, 3],
        [2, 3],
      ],
    });
  });

  it.each([
    `https://example.org/?lang=de&puzzle=${code}#top`,
    ` "${code.toUpperCase()}".\r\n`,
    `${code.slice(0, 9)}\n${code.slice(9)}`,
    `Try ${code}!`,
  ])('are found in %j', (text) => {
    expect(puzzleByCode(text).id).toBe(code);
  });

  it('are refused with any character changed or missing', () => {
    for (let i = 0; i < code.length; i++) {
      for (const put of ['', code[i] === '1' ? '2' : '1']) {
        expect(() => puzzleByCode(code.slice(0, i) + put + code.slice(i + 1))).toThrow(/damaged/);
      }
    }
  });
});

it.each([true, false])('makes click drills in which a chord pays: %s', (chordPays) => {
  for (let i = 0; i < 10; i++) {
    const { puzzle, number, mines, targets } = clickDrill({ seed: `${i}`, chordPays });
    expect(puzzle.safe).toEqual(expect.arrayContaining([...targets]));
    expect(Number(puzzle.rows[number[1]][number[0]])).toBe(mines.length);
    expect(Math.sign(targets.length - mines.length - 1)).toBe(chordPays ? 1 : -1);
  }
});
