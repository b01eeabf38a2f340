import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PlainStanding } from '@minesweeper/arena';
import { Game, RandomGridGenerator } from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import {
  builtCommand,
  jsonLines,
  repositoryRoot,
  runCommand,
  scratchFolder,
} from '@minesweeper/testing';
import { beforeAll, describe, expect, it } from 'vitest';

// These tests need `sh`, signals or scripts that begin with `#!`.
const isWindows = process.platform === 'win32';

const MARKUP = '<img src=x onerror=alert(1)>.js';
const FORMULA = '=1+1, "李".py';

function folderWith(files: Record<string, string>): string {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'in'));
  for (const [name, source] of Object.entries(files))
    writeFileSync(join(cwd, 'in', name), source, { mode: 0o755 });
  return cwd;
}

const arena = (cwd: string, words: string) =>
  runCommand(['arena', ...words.split(' '), '--threads', '1'], { cwd });
const withMove = (code: string) =>
  `export default { start() {}, finish() {},\nnextCommand(view) { ${code} } };`;
const inShell = (cwd: string, command: string) =>
  spawnSync(command.replace('minesweeper', `"${process.execPath}" "${builtCommand}"`), {
    cwd,
    shell: true,
    encoding: 'utf8',
  });

describe.skipIf(isWindows)('a contest', () => {
  const cwd = folderWith({
    best: `#!/bin/sh\nexec "${process.execPath}" "${builtCommand}" bot safest`,
    'crash.py': 'import sys\nsys.stdin.readline()\n1 / 0',
    // This name would hide Python's own module from the other hand-ins.
    'json.py': '\nx = = 1',
    'notes.txt': 'Not a bot.',
    "o'neil (1).ts": `interface Unused {\n}\n${withMove('return (view as any).no.such;')}`,
    'syntax.mjs': '\n\nconst a = ;',
  });
  let run: ReturnType<typeof runCommand>;

  beforeAll(() => {
    cpSync(join(repositoryRoot, 'examples/counting-bot.js'), join(cwd, 'in', MARKUP));
    cpSync(join(repositoryRoot, 'examples/counting_bot.py'), join(cwd, 'in', FORMULA));
    run = arena(cwd, '--bots in --games 40 --seed s --json --html page.html');
    writeFileSync(join(cwd, 'result.json'), run.stdout);
  }, 200_000);

  it('ranks the bots that play, and drops the others early with the line at fault', () => {
    const dropped = (games: number, reason: string) => ({
      place: null,
      games,
      dropped: expect.stringContaining(reason),
    });
    expect(run.status).toBe(0);
    expect(jsonLines(run.stdout)).toMatchObject([
      { bot: MARKUP, place: 2, games: 40, faults: 0 },
      { bot: FORMULA, place: 2, games: 40, faults: 0 },
      { bot: 'best', place: 1, games: 40, faults: 0 },
      { bot: 'crash.py', ...dropped(10, 'division by zero (in/crash.py, line 3)') },
      { bot: 'json.py', ...dropped(0, '(in/json.py, line 2)') },
      { bot: "o'neil (1).ts", ...dropped(10, "(in/o'neil (1).ts, line 4)") },
      { bot: 'syntax.mjs', ...dropped(0, '(in/syntax.mjs, line 3)') },
    ]);
    expect(run.stderr).toContain('passed over: notes.txt.');
  });

  it('keeps names as text in the page and in CSV', () => {
    const page = readFileSync(join(cwd, 'page.html'), 'utf8');
    expect(page).toContain('&#60;img src=x');
    expect(page).not.toContain('<img');
    const rows = runCommand(['arena', 'merge', 'result.json', '--csv'], { cwd }).stdout.split('\n');
    expect(rows[1]).toMatch(/^1,best,40,/);
    expect(rows).toContainEqual(expect.stringMatching(/^2,"'=1\+1, ""李"".py",40,/));
  });

  it('prints a command that meets the same fault again', () => {
    const command = [...run.stderr.matchAll(/again: (.*)/g)][1][1];
    expect(inShell(cwd, command).stderr).toContain(
      "in game 1: Cannot read properties of undefined (reading 'such')",
    );
  });
});

describe('a game that ends in a fault', () => {
  it.each([
    ['a crash', 'throw new Error("No.");'],
    ['a hang', 'for (;;);'],
  ])('is saved after %s, with its moves and mines', (_, code) => {
    const cwd = folderWith({
      'bot.mjs': withMove(
        `if (view.openCount > 0) { ${code} } return { action: 'open', x: 2, y: 3 };`,
      ),
    });
    arena(cwd, '--bot in/bot.mjs --games 7 --shard 7/7 --seed s --timeout 1 --save-lost lost');
    arena(cwd, '--bot in/bot.mjs --games 7 --shard 7/7 --seed s --timeout 1 --save-lost lost');
    const [record, again] = ['', '_2'].map((copy) =>
      parseRecord(JSON.parse(readFileSync(join(cwd, `lost/1-bot-mjs-game-7${copy}.json`), 'utf8'))),
    );
    expect(record).toMatchObject({
      outcome: 'unfinished',
      moves: [{ action: 'open', x: 2, y: 3 }],
    });
    expect(record.mines).toHaveLength(10);
    expect(again.mines).toEqual(record.mines);
  });
});

describe('a module', () => {
  it('cannot choose its boards by patching the library', () => {
    const honest = withMove(
      `return { action: 'open', ...view.cells().find(({ x, y }) => view.cellAt(x, y) === 'hidden') };`,
    );
    const cwd = folderWith({
      'honest.mjs': honest,
      'dealer.mjs': `import { Grid, RandomGridGenerator } from 'minesweeper';
        RandomGridGenerator.prototype.gridAt = () =>
          Grid.fromMines(9, 9, Array.from({ length: 10 }, (_, i) => ({ x: 8 - (i % 5), y: 8 - (i > 4) })));
        ${honest}`,
    });
    const { stdout } = arena(cwd, '--bots in --games 5 --seed s --json');
    expect(jsonLines(stdout)).toMatchObject(Array(2).fill({ games: 5, wins: 0, faults: 0 }));
  });

  it('is shown all that a Game of its own would show it', async () => {
    const cwd = folderWith({
      'diary.mjs': `export default class Diary {
        seen = [];
        tell = console.log;
        constructor(options) { this.seen.push(options); }
        start(setup) { this.seen.push(setup); }
        look(view) { this.seen.push([view.changed, view.toPosition(), view.minesLeft, view.openCount]); }
        nextCommand(view) {
          this.look((this.view = view));
          const step = this.seen.length;
          const action = ['open', 'flag', 'open', 'unflag', 'chord'][step % 5];
          return { action, x: (step >> 2) % 7, y: Math.floor(step / 28) % 5 };
        }
        finish({ grid, ...rest }) {
          this.look(this.view);
          this.seen.push(grid.mines(), rest);
          this.tell(JSON.stringify(this.seen));
        }
      }`,
    });
    const words = '--bot in/diary.mjs --games 3 --size 7x5 --mines 6 --effort 2 --seed s';
    const { default: Diary } = await import(join(cwd, 'in/diary.mjs'));
    const boards = new RandomGridGenerator({ width: 7, height: 5, mines: 6 }, 's');
    const expected: unknown[] = [];
    for (const game of [1, 2, 3]) {
      const diary = new Diary({ seed: `game ${game}`, effort: 2 });
      diary.tell = (line: string) => expected.push(JSON.parse(line));
      await new Game(boards, diary, { rules: { firstMove: 'safe' }, clock: () => 0 }).play();
    }
    expect(jsonLines(arena(cwd, words).stderr)).toEqual(expected);
  });
});

describe('the seed', () => {
  const cwd = folderWith({
    'spy.mjs': `console.log(JSON.stringify([process.argv, process.env]));
      ${withMove('')}`,
  });

  it('is new in each run with an outside bot', () => {
    const seed = () =>
      jsonLines<PlainStanding>(arena(cwd, '--bot in/spy.mjs --games 1 --json').stdout)[0].match
        .seed;
    expect(new Set([seed(), seed(), 'arena']).size).toBe(3);
  });

  it.skipIf(isWindows)('is in no argument or variable that a bot is given', () => {
    const variables = 'KEPT=kept S=hush-hush SUDO_COMMAND="arena --seed hush-hush"';
    const { stderr } = inShell(
      cwd,
      `${variables} minesweeper arena --bot in/spy.mjs --exec "env >&2" --games 1 --seed hush-hush`,
    );
    const given = stderr
      .split('\n')
      .filter((line) => !line.includes('To play that game again'))
      .join('\n');
    expect(given).toMatch(/"KEPT":"kept"[^]*^KEPT=kept/m);
    expect(given).not.toContain('hush-hush');
  });
});

describe('bot new, test and check', () => {
  it('give a Python bot that passes', () => {
    const cwd = scratchFolder();
    const bot = (...words: string[]) => runCommand(['bot', ...words], { cwd });
    expect(bot('new', '2 b', '--language', 'python').status).toBe(0);
    expect(bot('test', '2 b/test_bot_2_b.py')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Ran 3'),
    });
    expect(bot('check', '2 b/bot_2_b.py')).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining('warning'),
    });
    expect(bot('new', '2 b')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not empty'),
    });
  });

  it('fail for a test that fails', () => {
    const cwd = folderWith({
      'a.test.mjs': "import { test } from 'node:test'; test('a', () => { throw 1; });",
    });
    expect(runCommand(['bot', 'test', 'in/a.test.mjs'], { cwd }).status).toBe(1);
  });

  it('say that a bot mixes up x and y', () => {
    const swapped = `const { x, y } = view.cells().findLast(({ x, y }) => view.cellAt(x, y) === 'hidden');
      if (x >= view.height) throw new RangeError('No such row.');
      return { action: 'open', x, y };`;
    const { status, stdout } = runCommand(['bot', 'check', 'in/bot.mjs'], {
      cwd: folderWith({ 'bot.mjs': withMove(swapped) }),
    });
    expect(status).toBe(1);
    expect(stdout).toContain('check the order of x and y: No such row. (in/bot.mjs, line 3)');
  });
});
