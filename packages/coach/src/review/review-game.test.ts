import {
  Board,
  boardAfter,
  Command,
  contentId,
  LEVELS,
  neighboursOf,
  NO_CLICKS,
  parseCell,
  RandomGridGenerator,
  seededRandom,
  toPair,
} from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { allLayouts } from '@minesweeper/testing/brute-force';
import { analyse } from '@minesweeper/solver';
import { english } from '@minesweeper/messages';
import { provenBy } from '../../test/plain-logic.ts';
import { randomOrderWin, simulatedGame } from '../../test/simulated-player.ts';
import { recognise } from '../patterns/recognise.ts';
import { noGuessGrid } from '../no-guess/no-guess-grid.ts';
import { reviewGame } from './review-game.ts';

/** `next` gives commands until it gives none. Move n takes n seconds. */
function recordOf(grid, next, { rules = {}, ...rest } = {}) {
  const allRules = { firstMove: 'safe', cascade: true, ...rules };
  const board = new Board(grid, allRules);
  const moves = [];
  for (let command; board.outcome === 'unfinished' && (command = next(board.view, moves.length));) {
    const timeMs = 500 * moves.length * (moves.length + 1);
    expect(board.apply(command).refusal).toBeUndefined();
    moves.push({ action: command.action, x: command.x, y: command.y, timeMs });
  }
  const { width, height, mineCount } = grid;
  const game = { width, height, mineCount, mines: grid.mines().map(toPair), moves };
  const timeMs = moves.at(-1)?.timeMs ?? 0;
  return {
    version: 1,
    id: contentId(game),
    ...game,
    origin: 'seed',
    rules: allRules,
    start: null,
    clicks: NO_CLICKS,
    assists: [],
    outcome: board.outcome,
    timeMs,
    ...rest,
  };
}

/** `A1, flag B2, chord C3` */
function review(grid, typed, options?) {
  const commands = typed.split(', ').map((words) => {
    const [name, action = 'open'] = words.split(' ').reverse();
    const { x, y } = parseCell(name, grid);
    return new Command(action, x, y);
  });
  return reviewGame(recordOf(grid, (_, n) => commands[n], options));
}

const verdicts = ({ moves }) => moves.map(({ verdict }) => verdict);

// From A4, row 3 shows 1 1 1 1, which proves B2 and C2 safe and A2 and D2 mines.
const WALL = drawGrid('.m..', 'm..m', '....', '....');
// From A4, D1 and E1 are safe, and only A2 and B2 will ever touch A1 and B1.
const TOSS = drawGrid('m.m..m', '..m...', '......', '......');

describe('reviewGame', () => {
  it('shows the move that was available when a provable mine was opened', () => {
    const { moves, summary, notes } = review(WALL, 'A4, D2');
    expect(moves[1]).toMatchObject({
      index: 1,
      cell: [3, 1],
      verdict: 'provable-mine',
      risk: 1,
      bestRisk: 0,
      better: [2, 1],
    });
    expect(summary).toBe(
      'Lost to an error: D2 could be proven to be a mine, while C2 was certain to be safe.',
    );
    expect(notes[0]).toMatch(/^The move to make was C2\. The 1 at A3 has its mine in A2 or B2\./);
  });

  it('proves that the opened cell was a mine, by numbers that suffice', () => {
    expect(review(WALL, 'A4, B2, C2, D2').moves[3]).toMatchObject({
      reason: 'The 1 at C3 touches just one unopened cell, so D2 is a mine.',
      proves: [[3, 1]],
      because: [[2, 2]],
    });
    const spec = { width: 6, height: 5, mines: 9 };
    const kinds = new Set();
    for (let index = 0; index < 250; index++) {
      const game = simulatedGame(spec, 'mines', index);
      const before = Math.max(1, game.moves.length - 1 - (index % 6));
      const position = boardAfter(game, before).view.toPosition();
      if (before === game.moves.length) continue;
      for (const [x, y] of analyse(position, { effort: 0 }).mines.slice(-3)) {
        const moves = [...game.moves.slice(0, before), { action: 'open', x, y, timeMs: 1e5 }];
        const { reason, proves, because } = reviewGame({ ...game, moves }).moves.at(-1);
        const isCount = reason.startsWith('Count');
        expect(proves).toContainEqual([x, y]);
        expect(provenBy(position, because, isCount).get(y * spec.width + x)).toBe(1);
        expect(reason).not.toMatch(/undefined|NaN|\s[\s.,]|most no|least no|no mine /);
        kinds.add(isCount ? 'count' : Math.min(3, because.length));
      }
    }
    expect(kinds).toEqual(new Set([1, 2, 3, 'count']));
  });

  it('says which move its summary is about', () => {
    expect(review(WALL, 'A4, A1, D2').turningPoint).toBe(2);
    expect(review(WALL, 'A4, flag D2, A1, B2').turningPoint).toBe(2);
    expect(review(WALL, 'A4, B2').turningPoint).toBeUndefined();
  });

  it('points out a wrong flag where it was placed, and when it recommends that cell', () => {
    const { wrongFlags, summary, notes, moves } = review(
      WALL,
      'A4, flag A1, flag A2, flag B2, flag C2, D2',
    );
    expect(wrongFlags.map(({ index, text }) => `${index} ${text}`)).toEqual([
      '1 The flag on A1 was wrong: it was a guess, with a chance of 25% of a mine there.',
      '3 The flag on B2 was wrong: that cell could be proven to be safe.',
      '4 The flag on C2 was wrong: that cell could be proven to be safe.',
    ]);
    for (const said of [summary, notes[0], moves[1].text])
      expect(said).toContain('The flag on C2 was wrong.');
    expect(notes[1]).toBe('3 wrong flags were placed, among them the one on C2, at move 5.');
  });

  it('gives the same sentences as messages, which survive the way from a worker', () => {
    const { messages, summary, notes, moves } = structuredClone(review(WALL, 'A4, A1, D2'));
    expect([messages.summary, ...messages.notes].map(english)).toEqual([summary, ...notes]);
    for (const move of moves) {
      expect(english(move.messages.verdict)).toBe(move.text);
      expect(move.messages.reason?.map(english).join(' ')).toBe(move.reason);
    }
  });

  it('names the pattern of each position as the recogniser does', () => {
    const seen = new Set();
    for (let index = 0; index < 60; index++) {
      const game = simulatedGame({ width: 9, height: 8, mines: 16 }, 'named', index, {
        carelessness: 20,
      });
      for (const { index: before, pattern } of reviewGame(game).moves.slice(1)) {
        expect(pattern).toBe(recognise(boardAfter(game, before).view.toPosition()).pattern);
        seen.add(pattern);
      }
    }
    expect(seen.size).toBeGreaterThanOrEqual(8);
  });

  it('stays close to the full count when it judges a large board by the numbers nearby', () => {
    const game = randomOrderWin({ width: 36, height: 36, mines: 230 }, 'nearby');
    const late = reviewGame(game).moves.slice(110);
    expect(
      late.filter(({ text }) => text.includes('needless guess (about')).length,
    ).toBeGreaterThan(30);
    const errors = late
      .filter((_, i) => i % 4 === 0)
      .map(({ index, cell: [x, y], risk, verdict, better }) => {
        const { probabilities } = analyse(boardAfter(game, index).view.toPosition(), { effort: 0 });
        if (verdict === 'certain') expect(probabilities[y][x]).toBe(0);
        if (verdict === 'needless-guess') {
          expect(probabilities[y][x]).toBeGreaterThan(0);
          expect(probabilities[better[1]][better[0]]).toBe(0);
        }
        return Math.abs(risk - probabilities[y][x]);
      });
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.02);
  });

  it('calls a guess needless while a safe cell exists, even when it works', () => {
    const result = review(WALL, 'A4, A1');
    expect(result.moves[1]).toMatchObject({ verdict: 'needless-guess', risk: 0.25, bestRisk: 0 });
    expect(result.survival).toBe(0.75);
    expect(result.summary).toBe('Unfinished, after one guess, which was a mistake.');
  });

  it('does not blame a player who takes an unavoidable 50/50 early', () => {
    const { moves, summary } = review(TOSS, 'A4, A1');
    expect(moves.at(-1)).toMatchObject({ verdict: 'good-guess', risk: 0.5, bestRisk: 0 });
    expect(summary).toBe('Lost to bad luck: A1 was a 50/50 that nothing could ever have settled.');
  });

  it('blames a 50/50 that a safe cell would have settled', () => {
    const grid = drawGrid('...', 'm..', '...', '..m');
    const { moves } = review(grid, 'A3, A4, B4, B3, A2', { rules: { cascade: false } });
    expect(moves.at(-1).verdict).toBe('needless-guess');
  });

  it('tells a well-chosen guess from a poor one', () => {
    const grid = drawGrid('.m....', 'm.....', '......', '......', '.....m');
    expect(review(grid, 'A1, F1').moves[1]).toMatchObject({
      verdict: 'good-guess',
      risk: expect.closeTo(1 / 26),
    });
    const { moves, summary } = review(grid, 'A1, B1');
    expect(moves[1]).toMatchObject({
      verdict: 'poor-guess',
      risk: expect.closeTo(2 / 3),
      bestRisk: expect.closeTo(1 / 26),
    });
    expect(summary).toMatch(
      /^Lost to an error: a guess was needed, but B1 was a poor one \(67% risk\)/,
    );
  });

  it('does not excuse a poor guess because a 50/50 waits elsewhere', () => {
    // Nothing can settle A1 and B1. I1 shows 1, which puts a third of a mine on I2.
    const grid = drawGrid('m.m....m.', '..m......', '..m......', '..m......', '..m..m...');
    const { moves } = review(grid, 'A5, I1, I2');
    expect(moves.at(-1)).toMatchObject({ verdict: 'poor-guess', risk: expect.closeTo(1 / 3) });
  });

  it('judges a chord by the cells that it opens, whatever the flags claim', () => {
    expect(verdicts(review(WALL, 'A4, flag A2, chord B3'))).toEqual(['certain', 'certain']);
    const { moves, summary } = review(WALL, 'A4, flag B2, chord A3');
    expect(moves[1]).toMatchObject({
      index: 2,
      action: 'chord',
      verdict: 'provable-mine',
      risk: 1,
    });
    expect(summary).toContain('a wrong flag made the chord at A3 certain to hit a mine');
  });

  it.each([
    ['a protected first move', 'A1', {}, 'certain', 0],
    ['an unprotected one', 'A1', { rules: { firstMove: 'any' } }, 'good-guess', 3 / 16],
    ['an unprotected one on a mine', 'B1', { rules: { firstMove: 'any' } }, 'good-guess', 3 / 16],
    ['an imported game', 'A1', { rules: { firstMove: 'any' }, origin: 'imported' }, 'certain', 0],
    ['a marked start', 'A4', { rules: { firstMove: 'any' }, start: [0, 3] }, 'certain', 0],
    ['a marked start passed over', 'A1', { start: [0, 3] }, 'needless-guess', 3 / 16],
  ])('knows %s', (_, typed, options, verdict, risk) => {
    expect(review(WALL, typed, options).moves).toMatchObject([{ verdict, risk }]);
  });

  it('has nothing to say before the first open', () => {
    expect(review(WALL, 'flag A1', { mines: null })).toMatchObject({
      moves: [],
      summary: 'No cell was opened, so there is nothing to judge.',
      notes: [],
      survival: 1,
    });
  });

  it('says where the time went', () => {
    expect(review(WALL, 'A4, B2, C2, D1').notes.slice(-2).join(' ')).toContain(
      'Of 6.0 s, the most went on these moves: 3.0 s before D1, 2.0 s before C2, 1.0 s before B2.',
    );
  });

  it('finds no fault with a no-guess board played by logic, and reports progress', () => {
    const first = { x: 3, y: 3 };
    const { grid } = noGuessGrid({ spec: LEVELS.expert, seed: 'review', index: 0, first });
    const record = recordOf(grid, (view, n) =>
      Command.open(...(n === 0 ? toPair(first) : analyse(view.toPosition()).best)),
    );
    const fractions = [];
    const result = reviewGame(record, (fraction) => fractions.push(fraction));
    expect(result).toMatchObject({
      summary: 'Won by logic alone: every move was certain.',
      survival: 1,
    });
    expect(result.moves).toHaveLength(record.moves.length);
    expect(fractions).toEqual(fractions.toSorted());
  });

  it('gives the risks that brute force gives, in careless games with chords and wrong flags', () => {
    const spec = { width: 5, height: 3, mines: 4 };
    const seen = new Set();
    for (let index = 0; index < 150; index++) {
      const random = seededRandom(`careless ${index}`);
      const grid = new RandomGridGenerator(spec, 'careless').gridAt(index);
      const expected = [];
      const next = (view) => {
        const around = (cell, state) =>
          neighboursOf(spec, cell.x, cell.y).filter(({ x, y }) => view.cellAt(x, y) === state);
        const hidden = view.cells().filter(({ x, y }) => view.cellAt(x, y) === 'hidden');
        const chord = view
          .cells()
          .find(
            (cell) =>
              around(cell, 'flag').length === view.cellAt(cell.x, cell.y) &&
              around(cell, 'hidden').length > 0,
          );
        const cell = chord ?? hidden[random(hidden.length || 1)];
        if (!cell) return undefined;
        const flagsInTen = grid.isMine(cell.x, cell.y) ? 8 : 2;
        if (!chord && random(10) < flagsInTen) return Command.flag(cell.x, cell.y);
        const layouts = allLayouts(view.toPosition());
        const riskOf = (cells) =>
          layouts.filter((layout) => cells.some(({ x, y }) => layout.includes(y * spec.width + x)))
            .length / layouts.length;
        const unopened = view.cells().filter(({ x, y }) => typeof view.cellAt(x, y) !== 'number');
        expected.push([
          riskOf(chord ? around(cell, 'hidden') : [cell]),
          Math.min(...unopened.map((each) => riskOf([each]))),
        ]);
        return new Command(chord ? 'chord' : 'open', cell.x, cell.y);
      };
      const { moves } = reviewGame(
        recordOf(grid, next, { rules: { firstMove: 'any', cascade: index % 2 === 0 } }),
      );
      expect(moves.map(({ risk, bestRisk }) => [risk, bestRisk])).toEqual(
        expected.map((pair) => pair.map((risk) => expect.closeTo(risk, 9))),
      );
      for (const { verdict, risk, action, text } of moves) {
        expect([verdict === 'certain', verdict === 'provable-mine']).toEqual([
          risk === 0,
          risk === 1,
        ]);
        expect(text).not.toMatch(/undefined|NaN|\s[\s.,]/);
        seen.add(`${action} ${verdict}`);
      }
    }
    expect(seen.size).toBe(10);
  });
});
