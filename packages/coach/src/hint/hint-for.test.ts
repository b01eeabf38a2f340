import { readFileSync } from 'node:fs';
import {
  Board,
  cellName,
  cellsToKeepClear,
  Command,
  fromPair,
  Grid,
  LEVELS,
  neighboursOf,
  RandomGridGenerator,
  seededRandom,
} from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { jsonLines, referenceData } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { positionOf, scattered } from '@minesweeper/testing/brute-force';
import { numbersOf, provenBy } from '../../test/plain-logic.ts';
import { analyse } from '@minesweeper/solver';
import { examine, examineOrConflict } from '../examine.ts';
import { hintFor } from './hint-for.ts';

const draw = (mines, ...rows) => ({ width: rows[0].length, height: rows.length, mines, rows });
const names = (cells) => cells.map((cell) => cellName(fromPair(cell))).join(' ');

/** What is wrong with a hint, judged by plain logic. */
function faultOf(position, hint) {
  const { kind, action, cells, because, targets, focus = [] } = hint;
  const words = `${hint.where} ${hint.text} ${hint.move}`;
  if (/undefined|NaN|\s[\s.,]|most no|least no|no mine /.test(words)) return 'broken wording';
  if (targets.length === 0) return 'nothing to do';
  if (targets.some(([x, y]) => position.rows[y][x] !== (action === 'unflag' ? 'F' : '*')))
    return 'a move that would be refused';
  if (kind === 'guess')
    return analyse(position, { effort: 0 }).safe.length > 0 ? 'a needless guess' : undefined;

  const suffices = (numbers) => {
    const proven = provenBy(position, numbers, kind === 'count');
    return cells.every(
      ([x, y]) => proven.get(y * position.width + x) === Number(action === 'flag'),
    );
  };
  if (!targets.every((target) => cells.some((cell) => `${cell}` === `${target}`)))
    return 'an unproven target';
  if (!suffices(because)) return 'too few numbers';
  if (because.some((_, i) => suffices(because.toSpliced(i, 1)))) return 'a needless number';
  const spoken = kind === 'count' ? focus.slice(0, 6) : because.slice(0, 6);
  return spoken.every((cell) => hint.text.includes(` at ${names([cell])}`))
    ? undefined
    : 'a number that goes unsaid';
}

function check(position, hint) {
  const fault = faultOf(position, hint);
  if (fault) expect.fail(`${fault}: ${hint.text}\n${position.mines}\n${position.rows.join('\n')}`);
}

/** Follows hints to the end, through guesses that never fail, and with a stray flag now and then. */
function follow(spec, index, strayFlags, onHint) {
  const random = seededRandom(`follow ${index}`);
  const first = { x: 2, y: 2 };
  const grid = new RandomGridGenerator(spec, 'hints').gridAt(
    index,
    cellsToKeepClear(spec, 'opening', first),
  );
  const board = new Board(grid, { cascade: index % 5 !== 4 });
  board.apply(Command.open(first.x, first.y));
  for (let turn = 0; board.outcome === 'unfinished'; turn++) {
    expect(turn).toBeLessThan(3 * spec.width * spec.height);
    if (strayFlags && random(4) === 0)
      board.apply(Command.flag(random(spec.width), random(spec.height)));
    const position = board.view.toPosition();
    const hint = hintFor(position);
    onHint(position, hint);
    if (hint.kind === 'guess') {
      const isLucky = ({ x, y }) => !grid.isMine(x, y) && '*F'.includes(position.rows[y][x]);
      const { x, y } = board.view.cells().find(isLucky);
      board.apply(Command.unflag(x, y));
      board.apply(Command.open(x, y));
    } else {
      for (const [x, y] of hint.targets) board.apply(new Command(hint.action, x, y));
    }
  }
  expect(board.outcome).toBe('won');
  expect(hintFor(board.view.toPosition())).toBeUndefined();
}

describe('hintFor', () => {
  it.each([
    [LEVELS.expert, 4, false],
    [{ width: 8, height: 8, mines: 17 }, 70, false],
    [{ width: 8, height: 8, mines: 15 }, 50, true],
  ])(
    'leads a player through games of %j with just the numbers needed',
    (spec, games, strayFlags) => {
      const kinds = [];
      for (let index = 0; index < games; index++) {
        follow(spec, index, strayFlags, (position, hint) => {
          kinds.push(hint.kind);
          check(position, hint);
          if (hint.kind === 'one') return;
          const bare = { ...position, rows: position.rows.map((row) => row.replaceAll('F', '*')) };
          check(bare, hintFor(bare));
        });
      }
      expect(kinds.length).toBeGreaterThan(600);
      expect(kinds).toEqual(
        expect.arrayContaining([
          'one',
          'two',
          'chain',
          'guess',
          strayFlags ? 'wrong-flag' : 'count',
        ]),
      );
    },
  );

  it('climbs no higher than it must', () => {
    for (let seed = 0; seed < 400; seed++) {
      const { position } = scattered({ width: 6, height: 4, mines: 7 }, 20 + (seed % 40), seed);
      const hint = hintFor(position);
      if (!hint) continue;
      check(position, hint);
      const numbers = numbersOf(position);
      const showSafety = (some) => [...provenBy(position, some, false).values()].includes(0);
      if (hint.kind === 'count') expect(showSafety(numbers)).toBe(false);
      if (hint.kind !== 'one') expect(numbers.some((one) => showSafety([one]))).toBe(false);
      if (hint.kind === 'chain')
        expect(numbers.some((a) => numbers.some((b) => showSafety([a, b])))).toBe(false);
    }
  });

  it.each([
    ['a mine by one number', draw(1, '1*1*', '111*'), 'one'],
    ['a safe cell by a flag', draw(1, '1F1*', '111*'), 'one'],
    ['1-1', draw(3, '****', '****', '1111'), 'two'],
    ['1-2', draw(4, '*****', '*****', '**121'), 'two'],
    ['1-2-1', draw(3, '***', '***', '121'), 'two'],
    ['a chain', draw(4, '01**', '12**', '****', '****'), 'chain'],
    ['the count', draw(1, '1**', '***'), 'count'],
    ['a wrong flag', draw(3, '****', '**F*', '1111'), 'wrong-flag'],
    ['a guess', draw(1, '**', '11'), 'guess'],
    ['the first move', draw(2, '***', '***', '***'), 'guess'],
  ])('explains %s', (_, position, kind) => {
    const hint = hintFor(position);
    check(position, hint);
    expect(hint.kind).toBe(kind);
    const words = [hint.where, hint.text, hint.move].join('\n');
    // Which cell to guess is for the solver to say.
    expect(
      kind === 'guess' ? words.replaceAll(names(hint.targets), 'CELL') : words,
    ).toMatchSnapshot();
  });

  it('does not give the move away in the first step', () => {
    follow(LEVELS.intermediate, 0, false, (_, { where, targets }) => {
      for (const target of targets)
        expect(where).not.toMatch(new RegExp(`\\b${names([target])}\\b`));
    });
  });

  it('says when a number has too many flags, though it cannot tell which is wrong', () => {
    expect(hintFor(draw(1, 'FF', '11'))).toMatchObject({
      kind: 'guess',
      action: 'unflag',
      text: expect.stringContaining('The 1 at A2 touches two flags'),
    });
  });

  it('says why a 50/50 comes before a safer guess', () => {
    const { text } = hintFor(draw(7, '********', '14******', '03******', '03******', '02******'));
    expect(text).toMatch(
      /guess is ([AB]1), where the risk of a mine is 50%\. \w+ is safer \(4%\), but no move elsewhere can settle \1,/,
    );
  });

  it('calls a 0 an empty cell, as screens draw it', () => {
    const { where, text } = hintFor(draw(1, '0F*', '***'));
    expect(where).toBe(
      'A flag is wrong. Look at the empty cell at A1: does it need any more mines?',
    );
    expect(text).toContain('The empty cell at A1 touches no mines');
  });

  it('refuses an impossible position', () => {
    expect(() => hintFor(draw(1, '**', '12'))).toThrow(
      expect.objectContaining({ code: 'impossible' }),
    );
  });

  it('answers a position that is too tangled to count, and calls nothing safe without proof', () => {
    const grid = new RandomGridGenerator({ width: 40, height: 40, mines: 580 }, 'tangle').next();
    const glyph = (x, y) =>
      x % 2 && y % 2 && !grid.isMine(x, y) && grid.numberAt(x, y) % 6 > 1 && grid.numberAt(x, y) < 5
        ? grid.numberAt(x, y)
        : '*';
    const rows = Array.from({ length: 40 }, (_, y) =>
      Array.from({ length: 40 }, (_, x) => glyph(x, y)).join(''),
    );
    const { exact, hint } = examine(draw(580, ...rows));
    expect(exact).toBe(false);
    expect(hint.cells.filter(([x, y]) => grid.isMine(x, y) !== (hint.action === 'flag'))).toEqual(
      [],
    );
    expect(hint.text).toMatch(hint.kind === 'guess' ? /too tangled/ : /, so /);
  });

  it('cites no spare number when it counts two thousand mines', () => {
    const dealt = new RandomGridGenerator({ width: 100, height: 100, mines: 2000 }, 'x').next();
    const wall = [
      { x: 1, y: 0 },
      { x: 0, y: 1 },
      { x: 1, y: 1 },
    ];
    const grid = Grid.fromMines(100, 100, [
      ...wall,
      ...dealt.mines().filter(({ x, y }) => x > 3 || y > 3),
    ]);
    const { kind, cells, because } = hintFor(positionOf(grid, (x, y) => x + y > 0));
    expect([kind, cells]).toEqual(['count', [[0, 0]]]);

    const shown = because.map(([x, y]) =>
      neighboursOf(grid, x, y)
        .filter((cell) => grid.isMine(cell.x, cell.y))
        .map(cellName),
    );
    const times = new Map();
    for (const mine of shown.flat()) times.set(mine, (times.get(mine) ?? 0) + 1);
    expect(times.size).toBe(grid.mineCount);
    expect(shown.filter((mines) => mines.every((mine) => times.get(mine) > 1))).toEqual([]);
  });

  const file = referenceData('solver/positions.jsonl');
  it.skipIf(!file)(
    'is right on the reference positions, and counts mines where only that helps',
    () => {
      for (const position of jsonLines(readFileSync(file, 'utf8')).filter(
        ({ impossible }) => !impossible,
      )) {
        const hint = hintFor(position);
        if (hint) check(position, hint);
        if (position.id.startsWith('count')) expect(hint.text).toMatch(/^Count the mines/);
      }
    },
  );
});

describe('examine', () => {
  it('tells which numbers conflict, as plain data', () => {
    const { conflict } = structuredClone(examineOrConflict(draw(1, '**', '12')));
    expect(conflict).toMatchObject({
      numbers: [
        [0, 1],
        [1, 1],
      ],
      byMineCount: false,
    });
    expect(english(conflict.reason)).toContain('cannot both be right');
  });

  it('gives odds that ignore flags, and agree with the hint', () => {
    const bare = draw(3, '****', '****', '1111');
    const { hint, summary, messages, ...odds } = examine(draw(3, 'F***', '**F*', '1111'));
    expect(messages.map(english)).toEqual(summary);
    expect(odds).toEqual({ ...analyse(bare), best: [2, 1] });
    expect(hint.targets).toEqual([[2, 1]]);
    expect(summary).toEqual([
      '4x3/3, with 8 of 12 cells unopened.',
      'Certainly safe: B2 and C2.',
      'Certainly mines: A2 and D2.',
      'Wrong flags: C2.',
    ]);
  });
});
