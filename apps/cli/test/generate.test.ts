import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bbbv, cellsToKeepClear, LEVELS, RandomGridGenerator, toPair } from '@minesweeper/core';
import { parseCode } from '@minesweeper/formats/code';
import { noGuessGrid } from '@minesweeper/coach';
import { jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';

const generate = (words) => runCommand(['generate', ...words.split(' ')]);
const boards = (words) => jsonLines(generate(`${words} --json`).stdout);

describe('generate', () => {
  it('deals what a game with that seed and first move would get', () => {
    const start = { x: 2, y: 1 };
    const generator = new RandomGridGenerator(LEVELS.expert, 's');
    const dealt = boards('--preset expert --seed s --start C2 --count 3 --no-cascade');
    expect(dealt).toHaveLength(3);
    for (const board of dealt) {
      const grid = generator.next(cellsToKeepClear(LEVELS.expert, 'opening', start));
      expect(board).toMatchObject({
        width: 30,
        height: 16,
        mines: grid.mines().map(toPair),
        start: [2, 1],
        bbbv: bbbv(grid),
      });
      expect(board).not.toHaveProperty('grade');
      const layout = parseCode(board.code);
      expect(layout).toMatchObject({ start, rules: { firstMove: 'opening', cascade: false } });
      expect(layout.grid.mines()).toEqual(grid.mines());
    }
  });

  it('picks a new seed each time, and tells it', () => {
    const [[a], [b]] = [boards('--count 1'), boards('--count 1')];
    expect(a.code).not.toBe(b.code);
    expect(boards(`--seed ${a.seed}`)).toEqual([a]);
  });

  it('deals graded no-guess boards from the centre', () => {
    const { grid } = noGuessGrid({
      spec: LEVELS.beginner,
      seed: 's',
      index: 1,
      first: { x: 4, y: 4 },
      grade: 'hard',
    });
    const board = boards('--grade hard --seed s --count 2')[1];
    expect(board).toMatchObject({ mines: grid.mines().map(toPair), start: [4, 4], grade: 'hard' });
    expect(parseCode(board.code).rules).toMatchObject({ noGuess: true, grade: 'hard' });
  });

  it('never marks a mine as the start', () => {
    const dealt = boards('--size 3x3 --mines 4 --first-move any --seed s --count 12');
    const isMine = dealt.map(({ mines }) => mines.some(([x, y]) => x === 1 && y === 1));
    expect(new Set(isMine).size).toBe(2);
    expect(dealt.map(({ code }) => parseCode(code).start === undefined)).toEqual(isMine);
  });

  it('writes text that --board reads back, and gives a code its own layout', () => {
    const file = join(scratchFolder(), 'board.txt');
    const options = '--preset expert --no-guess --seed s --start A1';
    expect(generate(`${options} --out ${file}`)).toEqual({ status: 0, stdout: '', stderr: '' });
    const [{ code, mines }] = boards(options);
    expect(boards(`--board ${file}`)).toMatchObject([{ code, mines, start: [0, 0] }]);
    expect(boards(`--code ${code}`)).toMatchObject([{ code, mines }]);
    expect(parseCode(boards(`--code ${code} --start B2`)[0].code).rules.noGuess).toBeUndefined();
  });

  it('leaves a file alone when there is no board to put in it', () => {
    const file = join(scratchFolder(), 'kept.txt');
    writeFileSync(file, 'kept');
    const { status, stderr } = generate(`--size 9x2 --mines 1 --no-guess --out ${file}`);
    expect([status, readFileSync(file, 'utf8')]).toEqual([1, 'kept']);
    expect(stderr).toContain('No board of 9x2/1 without guesses');
  });

  it.each([
    ['--start Z1', 2, /Z1 is off the board/],
    ['--count 0', 2, /at least 1/],
    ['--no-guess --first-move any', 2, /starts with an opening/],
    ['--out .', 1, /Cannot write \.: it is a folder/],
  ])('refuses %s', (words, status, message) => {
    expect(generate(words)).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  });
});
