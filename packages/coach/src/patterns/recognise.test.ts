import { boardAfter, PATTERNS } from '@minesweeper/core';
import { describe, expect, it } from 'vitest';
import { numbersOf, provenBy } from '../../test/plain-logic.ts';
import { simulatedGame } from '../../test/simulated-player.ts';
import { hintFor } from '../hint/hint-for.ts';
import { recognise } from './recognise.ts';

const draw = (mines, ...rows) => ({ width: rows[0].length, height: rows.length, mines, rows });

function inEveryTurn({ mines, rows }) {
  const transposed = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return [rows, transposed]
    .flatMap((each) => [each, each.toReversed()])
    .flatMap((each) => [each, each.map((row) => [...row].reverse().join(''))])
    .map((each) => draw(mines, ...each));
}

/** The positions of real games in which one number is not enough, and a few in which it is. */
function* playedPositions(games) {
  for (let index = 0; index < games; index++) {
    const game = simulatedGame({ width: 8, height: 7, mines: 13 }, 'patterns', index);
    for (let before = 1; before < game.moves.length; before++) {
      const position = boardAfter(game, before).view.toPosition();
      const found = recognise(position);
      if (found.pattern !== 'one' || before % 10 === 0) yield { position, found };
    }
  }
}

describe('recognise', () => {
  it.each([
    ['one', draw(1, '1*1*', '111*')],
    ['1-1', draw(3, '****', '****', '1111')],
    ['1-2', draw(4, '*****', '*****', '*122*')],
    ['1-2-1', draw(3, '***', '***', '121')],
    ['1-2-1', draw(4, '*****', '*****', '*121*')],
    ['1-2-2-1', draw(3, '****', '****', '1221')],
    ['1-2-2-1', draw(4, '******', '******', '*1221*')],
    ['reduced', draw(3, '***', '***', '221', '*10')],
    ['chain', draw(4, '01**', '12**', '****', '****')],
    ['count', draw(1, '1**', '***')],
    ['guess', draw(1, '**', '11')],
  ])('names %s in every rotation and reflection', (pattern, position) => {
    for (const turned of inEveryTurn(position)) {
      expect(recognise(turned).pattern).toBe(pattern);
      expect(hintFor(turned).pattern).toBe(pattern);
    }
  });

  it('does not join numbers across the edge of the board', () => {
    expect(recognise(draw(4, '*1', '2*', '**', '**')).textbook).toBe(false);
  });

  it('agrees with brute force on positions from play', () => {
    const seen = new Set();
    for (const { position, found } of playedPositions(100)) {
      const { pattern, shape, textbook, numbers, cells, safe } = found;
      seen.add(pattern);
      const all = numbersOf(position);
      const safeBy = (some, withTotal = false) =>
        [...provenBy(position, some, withTotal)]
          .filter(([, mine]) => mine === 0)
          .map(([cell]) => cell);
      const indexOf = ([x, y]) => y * position.width + x;
      expect(new Set(safe.map(indexOf))).toEqual(new Set(safeBy(all, true)));
      expect(safe).toEqual(expect.arrayContaining(cells));
      expect(pattern === 'guess').toBe(safe.length === 0);
      expect(pattern === 'count').toBe(safe.length > 0 && safeBy(all).length === 0);

      // The numbers that need all their cells give the mines that one number at a time finds.
      const full = all.filter((one) => [...provenBy(position, [one], false).values()].includes(1));
      expect(pattern === 'one').toBe(all.some((one) => safeBy([one, ...full]).length > 0));
      if (pattern === 'chain')
        expect(all.some((a) => all.some((b) => safeBy([a, b, ...full]).length > 0))).toBe(false);
      if (textbook && shape) {
        const shown = numbers.map(([x, y]) => position.rows[y][x]).join('-');
        expect(shown === shape).toBe(pattern !== 'reduced');
        const proven = safeBy(pattern === 'reduced' ? [...numbers, ...full] : numbers);
        expect(proven).toEqual(expect.arrayContaining(cells.map(indexOf)));
      }
      if (pattern !== 'guess')
        expect(inEveryTurn(position).map((turned) => recognise(turned).pattern)).toEqual(
          Array(8).fill(pattern),
        );
    }
    expect(seen).toEqual(new Set(PATTERNS));
  });
});
