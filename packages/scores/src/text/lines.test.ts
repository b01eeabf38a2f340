import type { GameRecord } from '@minesweeper/core';
import { expect, it } from 'vitest';
import { AWKWARD_NAMES, game } from '../../../storage/test/games.ts';
import { entryOf } from '../entry.ts';
import { scoresOf, summarize } from '../index.ts';
import { scoreLines, tableLines, textWidth } from './index.ts';

const scoresFor = (...records: GameRecord[]) => scoresOf(summarize(records.map(entryOf)));
const texts = (lines: { text: string }[]) => lines.map(({ text }) => text);

const scores = scoresFor(
  game(0, { date: '2027-01-01', timeMs: 12_000, player: '扫雷' }),
  game(1, { date: '2027-01-02', outcome: 'unfinished' }),
  game(2, { date: '2027-01-03', timeMs: 1500, clicks: { left: 3, right: 1, double: 0 } }),
);

it('lays out the statistics and both tables', () => {
  expect(texts(scoreLines(scores))).toEqual([
    '2 games, 2 won (100%). Winning streak 1, best 1.',
    '1 game given up is counted apart.',
    '',
    '2x2/1, first move safe',
    '  2 games, 2 won (100%). Winning streak 1, best 1.',
    '  1 game given up is counted apart.',
    '  Time over 2 wins: from 12.00 s to 1.50 s.',
    '  █▁',
    '',
    '  Best times',
    '  #  Name       Time  Clicks  3BV/s  Efficiency  Date',
    '  1  Player   1.50 s       4   2.00         75%  2027-01-03',
    '  2  扫雷    12.00 s       3   0.25        100%  2027-01-01',
    '',
    '  Fewest clicks',
    '  #  Name       Time  Clicks  3BV/s  Efficiency  Date',
    '  1  扫雷    12.00 s       3   0.25        100%  2027-01-01',
    '  2  Player   1.50 s       4   2.00         75%  2027-01-03',
  ]);
  expect(texts(scoreLines(scores, { ascii: true }))).toContain('  @_');
});

it('lists games with the id that picks each', () => {
  expect(tableLines(scores.recent).map(({ text, id }) => [text, id])).toEqual([
    ['Date        Board                   Result      Time', undefined],
    ['2027-01-03  2x2/1, first move safe  won       1.50 s', 'game-2'],
    ['2027-01-02  2x2/1, first move safe  gave up   5.00 s', 'game-1'],
    ['2027-01-01  2x2/1, first move safe  won      12.00 s', 'game-0'],
  ]);
});

it('says why there are no tables', () => {
  expect(texts(scoreLines(scoresFor()))).toEqual(['No games yet.']);
  expect(scoreLines(scoresFor(game(0, { origin: 'seed' })))[1].text).toMatch(/^Only wins/);
});

it('shows no Infinity or NaN for games that took no time', () => {
  const instant = scoresFor(game(0, { timeMs: 0 }), game(1, { timeMs: 0 }));
  expect(texts(scoreLines(instant)).join()).not.toMatch(/Infinity|NaN|undefined/);
});

it.each([80, 60])('keeps any name as aligned text within %i columns', (width) => {
  const awkward = scoresFor(...AWKWARD_NAMES.map((player, n) => game(n, { player })));
  const rows = texts(scoreLines(awkward, { width }).filter(({ id }) => id));
  expect(rows.map(textWidth)).toEqual(Array(12).fill(width));
  expect(rows.join('')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(rows[1]).toContain('{red-');
});

it.each([
  ['plain', 5],
  ['扫雷ｘ', 6],
  ['Zoe\u0308', 3],
  ['👩‍🚀🇳🇿', 4],
  ['\u1112\u1161\u11ab', 2],
  ['a\u200bb', 2],
])('measures %j as %i columns', (text, width) => {
  expect(textWidth(text)).toBe(width);
});
