import { Grid, LEVELS, RandomGridGenerator } from '@minesweeper/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGrid, drawn, SEEDED } from '../../test/arbitraries.ts';
import { makeCode, parseCode } from './code.ts';

const grid = Grid.fromIndices(8, 8, [0, 20, 34]);
const plain = (layout) => ({ ...layout, grid: drawn(layout.grid) });

// People keep these in links. If one of them fails, fix the program and not the code.
const RELEASED = [
  ['1AgCAYAQT6isfih0', { grid }],
  [
    '1AgCAcCBBPomrk9jk',
    { grid, start: { x: 7, y: 7 }, rules: { firstMove: 'safe', cascade: false } },
  ],
  [
    '1AgCAYj-7A5LGCfQledgtm',
    {
      grid,
      start: { x: 7, y: 0 },
      rules: { firstMove: 'opening', cascade: true, noGuess: true, grade: 'hard' },
      challenge: { timeMs: 12345, clicks: 17 },
    },
  ],
  ['1AgCAYBlBPohqhqgh', { grid, rules: { firstMove: 'any', cascade: true, grade: 'easy' } }],
  ['1-gAgAgAD54db0v81', { grid: Grid.fromIndices(1000, 2, [1999]) }],
] as const;
const [code] = RELEASED[2];

test.each(RELEASED)('%s keeps its meaning', (released, layout) => {
  expect(makeCode(layout)).toBe(released);
  expect(plain(parseCode(released))).toEqual(plain(layout));
});

test('any layout comes back, in characters that a link and a command line leave alone', () => {
  const challenges = fc.record({ timeMs: fc.nat(), clicks: fc.nat() });
  fc.assert(
    fc.property(anyGrid, fc.nat(), challenges, (grid, n, challenge) => {
      const layout = { grid, start: { x: n % grid.width, y: n % grid.height }, challenge };
      expect(makeCode(layout)).toMatch(/^\d[\w-]+[a-z\d]$/);
      expect(plain(parseCode(makeCode(layout)))).toEqual(plain(layout));
    }),
    SEEDED,
  );
});

test('an Expert code is shorter than its bitmap would be, and the largest board fits', () => {
  const expert = new RandomGridGenerator(LEVELS.expert, 'code').next();
  expect(makeCode({ grid: expert }).length).toBeLessThan(480 / 6);
  const largest = new RandomGridGenerator({ width: 1000, height: 1000, mines: 50_000 }, '').next();
  expect(drawn(parseCode(makeCode({ grid: largest })).grid)).toEqual(drawn(largest));
});

test('every changed, dropped, added or swapped character is refused, and every cut', () => {
  const damaged = [...code].flatMap((character, i) => {
    const [before, after] = [code.slice(0, i), code.slice(i + 1)];
    const others = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];
    return [
      ...others.flatMap((other) => [before + other + after, before + other + character + after]),
      ...[before, before + after, before + after.slice(0, 1) + character + after.slice(1)],
    ];
  });
  for (const text of damaged.filter((text) => text !== code)) {
    expect(() => parseCode(text), text).toThrow('damaged');
  }
});

test.each([
  ` ${code}\r\n`,
  `"${code}".`,
  `${code.slice(0, 9)}\n  ${code.slice(9)}`,
  `${code.slice(0, 9)}\u200b${code.slice(9)}`,
  `http://127.0.0.1:16463/?code=${code}`,
  `<https://example.org/play?theme=dark&code=${code}&x=1#top>`,
  `Beat this: https://example.org/?code=${code} if you can`,
])('finds the code in %j', (text) => {
  expect(makeCode(parseCode(text))).toBe(code);
});

test('a sound code of a later version says so', () => {
  expect(() => parseCode('2AgCAwAhEe80sg17')).toThrow('newer version');
});

test('does not pick one of several codes', () => {
  expect(() => parseCode(`${code}\n${RELEASED[0][0]}`)).toThrow('several');
});
