import {
  cellsOutside,
  cellsToKeepClear,
  Command,
  Game,
  GRADES,
  Grid,
  hashText,
  LEVELS,
  Player,
  seededRandom,
  shuffleFirst,
  specName,
} from '@minesweeper/core';
import { describe, expect, it } from 'vitest';
import { gradeOf } from '../../test/plain-logic.ts';
import { Solver } from '@minesweeper/solver';
import { dailyBoard } from './daily-board.ts';
import { NoGuessGenerator } from './no-guess-generator.ts';
import { noGuessGrid } from './no-guess-grid.ts';

const spec = (width, height, mines) => ({ width, height, mines });
const fingerprint = (grid) => (hashText(JSON.stringify(grid.mines()))[0] >>> 0).toString(16);

function request(of, index, grade?) {
  const random = seededRandom(`start ${index}`);
  return {
    spec: of,
    seed: 'test',
    index,
    first: { x: random(of.width), y: random(of.height) },
    grade,
  };
}

describe('noGuessGrid', () => {
  it.each([
    [LEVELS.small, 200],
    [LEVELS.beginner, 300],
    [LEVELS.intermediate, 150],
    [LEVELS.expert, 50],
    [spec(5, 5, 9), 150],
    [spec(9, 9, 28), 150],
    [spec(30, 16, 130), 15],
    [spec(30, 16, 170), 8],
    [spec(30, 30, 240), 3],
  ])('gives boards of %j that plain logic solves from any start, rightly graded', (of, count) => {
    for (let index = 0; index < count; index++) {
      const asked = request(of, index);
      const { grid, grade } = noGuessGrid(asked);
      expect(grid.mineCount).toBe(of.mines);
      expect(grid.numberAt(asked.first.x, asked.first.y)).toBe(0);
      expect(gradeOf(grid, asked.first), `board ${index}`).toBe(grade);
    }
  });

  it.each(GRADES)('gives %s boards on request', (grade) => {
    for (const of of [LEVELS.beginner, LEVELS.expert, spec(12, 12, 45)]) {
      for (let index = 0; index < 4; index++) {
        const asked = request(of, index, grade);
        const found = noGuessGrid(asked);
        expect([found.grade, gradeOf(found.grid, asked.first)]).toEqual([grade, grade]);
      }
    }
  });

  it.each(Object.values(LEVELS))('takes the first uniform deal of %j that needs no guess', (of) => {
    for (let index = 0; index < 6; index++) {
      const asked = request(of, index);
      const cells = cellsOutside(of, cellsToKeepClear(of, 'opening', asked.first));
      const random = seededRandom(`no-guess:${index}:test`);
      let dealt;
      do {
        shuffleFirst(cells, of.mines, random);
        dealt = Grid.fromIndices(of.width, of.height, cells.subarray(0, of.mines));
      } while (!gradeOf(dealt, asked.first));
      expect(noGuessGrid(asked).grid.mines()).toEqual(dealt.mines());
    }
  });

  it('gives the same boards in every release', () => {
    const prints = Object.values(LEVELS).map((of) =>
      [0, 1, 2].map((index) => fingerprint(noGuessGrid(request(of, index)).grid)).join(' '),
    );
    expect(prints).toMatchInlineSnapshot(`
      [
        "300e2544 ce356629 35cde901",
        "ff0de719 af25d114 d68bcd89",
        "79414ef3 b06b1316 aa20d832",
        "74e4dda2 17fe1006 be8fa4f6",
        "14d3c3f1 7ed9796d 9b60ec19",
      ]
    `);
  });

  it('does not push the mines of repaired boards to the edges, or away from the start', () => {
    const of = spec(30, 16, 150);
    const mines = Array.from({ length: 100 }, (_, index) =>
      noGuessGrid({ spec: of, seed: 'edges', index, first: { x: 3, y: 3 } }).grid.mines(),
    ).flat();
    const share = (isIn) => mines.filter(isIn).length / mines.length;
    expect(share(({ x, y }) => x % 29 === 0 || y % 15 === 0)).toBeCloseTo(88 / 471, 1.7);
    expect(share(({ x }) => x >= 20)).toBeCloseTo(160 / 471, 1.5);
  });

  it('repairs a large board, and reports rising progress', () => {
    const asked = request(spec(200, 200, 9000), 0);
    const fractions = [];
    const { grid } = noGuessGrid(asked, (fraction) => fractions.push(fraction));
    expect(fractions.length).toBeGreaterThan(1);
    expect(fractions.every((each, i) => each > (fractions[i - 1] ?? 0) && each < 1)).toBe(true);

    const solver = new Solver(asked.spec);
    let opened = 0;
    for (let cell = asked.first; cell; cell = solver.safeCell(), opened++)
      solver.see(cell.x, cell.y, grid.numberAt(cell.x, cell.y));
    expect(opened).toBe(200 * 200 - 9000);
  });

  it.each([
    [spec(12, 12, 95), undefined, 'Try fewer mines, or allow guessing.'],
    [spec(6, 6, 1), 'hard', 'Try another grade, or more mines.'],
  ])('gives up on %j %s, and names the way out', (of, grade, wayOut) => {
    const attempt = () =>
      noGuessGrid({ spec: of, seed: '', index: 0, first: { x: 4, y: 4 }, grade });
    const message = `No ${grade ? `${grade} ` : ''}board of ${specName(of)} without guesses was found that starts at E5. ${wayOut}`;
    expect(attempt).toThrow(expect.objectContaining({ code: 'no-board', message }));
  });

  it('refuses a request that makes no sense', () => {
    const asked = request(LEVELS.beginner, 0);
    expect(() => noGuessGrid({ ...asked, spec: spec(9, 9, 73) })).toThrow(/room for 72 mines/);
    expect(() => noGuessGrid({ ...asked, first: { x: 9, y: 0 } })).toThrow(/not on the board/);
    expect(() => noGuessGrid({ ...asked, grade: 'evil' })).toThrow(/easy, medium, hard/);
  });
});

describe('NoGuessGenerator', () => {
  it('deals for the cell where play really starts', async () => {
    const first = { x: 15, y: 0 };
    class Logical extends Player {
      solver = new Solver(LEVELS.intermediate);
      nextCommand(view) {
        for (const { x, y } of view.changed) this.solver.see(x, y, view.cellAt(x, y));
        const { x, y } = view.openCount === 0 ? first : this.solver.safeCell();
        return Command.open(x, y);
      }
    }
    const generator = new NoGuessGenerator(LEVELS.intermediate, 7, 'hard');
    for (let index = 0; index < 5; index++) {
      const { won, grid } = await new Game(generator, new Logical(), {
        rules: { noGuess: true },
      }).play();
      expect(won).toBe(true);
      expect(grid.mines()).toEqual(
        noGuessGrid({
          spec: LEVELS.intermediate,
          seed: '7',
          index,
          first,
          grade: 'hard',
        }).grid.mines(),
      );
    }
  });
});

describe('dailyBoard', () => {
  it('is the same in every release', () => {
    const prints = ['2026-12-25', '2027-01-31', '2028-02-29', '2099-12-31'].map((date) => {
      const { grid, start } = dailyBoard(date);
      return `${date} ${start.x},${start.y} ${fingerprint(grid)}`;
    });
    expect(prints).toMatchInlineSnapshot(`
      [
        "2026-12-25 4,6 5c42b8df",
        "2027-01-31 5,4 defdacb1",
        "2028-02-29 4,10 d3601130",
        "2099-12-31 6,8 2c120022",
      ]
    `);
  });

  it('is a new no-guess Intermediate each day', () => {
    const boards = Array.from({ length: 31 }, (_, day) =>
      dailyBoard(`2027-01-${String(day + 1).padStart(2, '0')}`),
    );
    expect(new Set(boards.map(({ grid }) => fingerprint(grid))).size).toBe(31);
    for (const { grid, start } of boards) {
      expect([grid.width, grid.height, grid.mineCount, grid.numberAt(start.x, start.y)]).toEqual([
        16, 16, 40, 0,
      ]);
      expect(gradeOf(grid, start)).toBeDefined();
    }
  });

  it.each(['2027-1-31', '2027-02-29', '2100-02-29', '2027-04-31', '2027-13-01', 'today', ''])(
    'refuses "%s"',
    (date) => {
      expect(() => dailyBoard(date)).toThrow(/a date like 2027-01-31/);
    },
  );
});
