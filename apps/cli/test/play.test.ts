import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellName, fromPair, seededRandom, type CellPair } from '@minesweeper/core';
import { parsePositionCode } from '@minesweeper/formats/position-code';
import {
  builtCommand,
  jsonLines,
  runCommand,
  scratchFolder,
  stressSeed,
} from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';

function boardFile(...rows: string[]) {
  const file = join(scratchFolder(), 'board.txt');
  writeFileSync(file, rows.join('\n'));
  return file;
}

/** The mine is at A1. C1 opens the four cells on the right, and then A2 wins. */
const tiny = () => ['--board', boardFile('m..', '...')];
const play = (args: string[], lines: string[], home?: string) =>
  runCommand(args, { input: lines.join('\n'), home });
const statuses = (text: string) => text.match(/Mines left.*/g);

describe('the plain original', () => {
  it('prints exactly the promised board, prompt and closing lines', () => {
    const file = boardFile('m...', '....', '..m.');
    const { stdout, stderr, status } = play(['--preset', 'console', '--board', file], ['D1', 'A1']);
    expect([status, stderr]).toEqual([0, '']);
    expect(
      stdout
        .replace(/Time [\d.]+/g, 'Time T')
        .split('\n')
        .slice(8),
    ).toEqual([
      'Time T  Mines left 2  Clicks 1',
      '   A B C D',
      '1  * * * 0',
      '2  * * * *',
      '3  * * * *',
      '',
      'Please enter a column and row (e.g. A3):',
      '',
      'Time T  Mines left 2  Clicks 2',
      'A1 was a mine. Press z to undo, r to review or q to quit.',
      '   A B C D',
      '1  m 1 0 0',
      '2  1 2 1 1',
      '3  0 1 m 1',
      '',
      '**Sorry you hit a mine**',
      '--Press any key to play again--',
      '',
    ]);
  });
});

describe('through a pipe', () => {
  it('a win ends the program, whatever input is left', () => {
    const { stdout, status } = play(tiny(), ['C1', 'A2', 'new']);
    expect(stdout).toMatch(
      /\nYou won in \d+\.\d\d s with 2 clicks\..*\n.*review last\nChallenge.*\n$/,
    );
    const challenge = /--code (.*)/.exec(stdout)![1];
    expect(play(['--code', challenge], []).stdout).toMatch(/The challenge: beat .* 2 clicks/);
    expect([status, stdout.includes('\x1b')]).toEqual([0, false]);
  });

  it.each([
    ['any line plays again', 'x', 3],
    ['q leaves', 'q', 2],
    ['Escape leaves', '\x1b', 2],
  ])('after a loss, %s', (_, key, boards) => {
    expect(statuses(play(tiny(), ['A1', key]).stdout)).toHaveLength(boards);
  });

  it('a level is picked by its name', () => {
    const { stdout } = play([], ['Expert', 'intermediate', 'beginner']);
    expect(stdout.match(/Mines left \d+/g)).toEqual([8, 99, 40, 10].map((n) => `Mines left ${n}`));
  });

  it('a slip anywhere in a line changes nothing and costs no click', () => {
    const { stdout } = play(tiny(), [
      'C1 Z9',
      'what',
      'flag',
      '',
      'flag',
      'cancel',
      'flag',
      'a1',
      'A1',
    ]);
    expect(statuses(stdout)).toEqual([
      'Mines left 1  Clicks 0',
      'Mines left 0  Clicks 1',
      'Mines left 0  Clicks 2',
    ]);
    expect(stdout).toMatch(
      /Z9 is off the board[^]*"what" is not a move[^]*Cancelled[^]*A1 is flagged/,
    );
  });

  it('opening a number chords it', () => {
    expect(play([...tiny(), '--no-cascade'], ['B1', 'f A1', 'B1']).stdout).toMatch(
      /You won .* 3 clicks/,
    );
  });

  it('keeps Expert aligned within 80 columns', () => {
    const lines = play(['--preset', 'expert'], []).stdout.split('\n');
    expect(lines[1]).toBe(`${' '.repeat(55)}A A A A`);
    expect(new Set(lines.slice(1, 19).map((line) => line.length))).toEqual(new Set([62]));
  });

  it('deals the board that generate gives for the seed, and its code deals it again', () => {
    const options = ['--preset', 'beginner', '--seed', 'same'];
    const [board] = jsonLines<{ code: string; mines: CellPair[] }>(
      runCommand(['generate', ...options, '--start', 'B2', '--json']).stdout,
    );
    const moves = ['B2', cellName(fromPair(board.mines[0]))];
    const [seeded, coded] = [options, ['--code', board.code]].map(
      (args) => play(args, moves).stdout,
    );
    expect(coded).toContain('Start at B2');
    expect(seeded).toContain('**Sorry');
    expect(coded.split('was a mine')[1]).toBe(seeded.split('was a mine')[1]);
  });

  it('hints, odds and undo mark the game as assisted', () => {
    const { stdout } = play(tiny(), ['C1', 'odds', 'hint', 'hint', 'A1', 'z', 'A2']);
    expect(stdout).toMatch(/1 +50% +1 +0\n[^]*Move undone[^]*You won .*\(assisted\)/);
  });

  it('reviews the last game, and tries again from a move of it', () => {
    const home = scratchFolder();
    expect(runCommand(['review', 'last'], { home })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/No game is stored/),
    });
    play(tiny(), ['C1', 'A1'], home);
    const [review] = jsonLines(runCommand(['review', 'last', '--json'], { home }).stdout);
    expect(review).toMatchObject({
      won: false,
      bbbv: 2,
      moves: [{ cell: [2, 0] }, { action: 'open', cell: [0, 0], risk: 0.5, bestRisk: 0.5 }],
    });
    expect(play(['review', 'last', '--try', '2'], ['A2'], home).stdout).toMatch(
      /You won .*\(assisted\)/,
    );
  });

  it('plays a duel to its verdict, with names as plain text', () => {
    const { stdout, status } = play(
      [...tiny(), '--players', 'North,\x1b[2J南'],
      ['', 'C1', 'A1', '', 'C1 A2'],
    );
    expect(stdout).toMatch(/Round 1 +lost, 80% cleared +won, .* 2 clicks \*\n/);
    expect([status, stdout.split('\n').at(-2)]).toEqual([0, '\ufffd[2J南 wins']);
  });

  it('survives thousands of random lines, and stores only games that the rules allow', () => {
    const random = seededRandom(stressSeed('console'));
    const pick = (choices: readonly string[]) => choices[random(choices.length)];
    const cell = () => cellName({ x: random(13), y: random(12) });
    const words = [
      'undo',
      'pause',
      'new',
      'retry',
      'hint',
      'odds',
      'code',
      'review',
      'r',
      't',
      'z',
      'flag',
      '',
      '%',
      '\0',
    ];
    const lines = Array.from({ length: 2000 }, () =>
      random(4) === 0
        ? pick(words)
        : `${pick(['', '', 'f', 'unflag', 'c'])} ${cell()} ${pick(['', '', cell()])}`,
    );
    const home = scratchFolder();
    const { status, stderr, stdout } = play(
      ['--size', '12x12', '--mines', '30', '--seed', 'x'],
      lines,
      home,
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).not.toMatch(/NaN|undefined|Infinity|cannot be saved/);
    // An import checks every record by playing it again.
    const file = join(home, 'history.jsonl');
    runCommand(['scores', 'export', file], { home });
    const imported = runCommand(['scores', 'import', file]);
    expect(imported).toMatchObject({ status: 0, stdout: expect.stringMatching(/\b\d{2,3} games/) });
  });

  it.each([
    ['SIGKILL', null],
    ['SIGINT', 130],
  ] as const)('resumes at the last move after %s', async (signal, status) => {
    const home = scratchFolder();
    const child = spawn(process.execPath, [builtCommand, ...tiny()], {
      env: { ...process.env, MINESWEEPER_HOME: home },
    });
    child.stdin.write('C1\nflag A1\n');
    let seen = '';
    child.stdout.on(
      'data',
      (chunk) => (seen += chunk).includes('Clicks 2') && !child.killed && child.kill(signal),
    );
    expect((await once(child, 'exit'))[0]).toBe(status);
    expect(play(['--resume'], ['', 'A2'], home).stdout).toMatch(
      /paused[^]*1 {2}F 1 0[^]*You won .* 3 clicks/,
    );
    expect(play(['--resume'], [], home).stdout).toContain('no unfinished game');
  });
});

it.each([
  [['--size', '3x3', '--mines', '9'], 1, /1 to 8 mines/],
  [['--size', '3x3', '--mines', '1', '--first-move', 'opening'], 1, /3x3 opening/],
  [['--size', '101x5'], 1, /2 to 100\./],
  [['--board', 'absent.txt'], 1, /absent.txt: there is no such file/],
  [['--code', '1damaged'], 1, /code/],
  [['--size', 'big'], 2, /WIDTHxHEIGHT/],
  [['--mines', '2.5'], 2, /whole number/],
  [['--daily', '--seed', '1'], 2, /cannot be used with/],
  [['--players', 'Solo'], 2, /two players/],
  [['--rounds', '2'], 2, /--players/],
  [['dance'], 2, /unknown command/],
])('refuses %j in a sentence', (args, status, message) => {
  const run = runCommand(args);
  expect(run).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(run.stderr).not.toMatch(/\n\s+at /);
});

describe('the odds', () => {
  it('do not contradict a first move that is safe, or cost the game its place', () => {
    const { stdout } = play(['--seed', '1'], ['odds']);
    expect(stdout).toContain('the first cell is always safe');
    expect(stdout).not.toMatch(/Odds on|Assisted/);
  });

  it('leave the answer to a line in view, below their tall board', () => {
    for (const [line, answer] of [
      ['hint', 'Ask again for the reason.'],
      ['code', '--code'],
      ['unflag A1', 'A1'],
    ]) {
      const { stdout } = play(['--preset', 'expert', '--seed', '1'], ['O8', 'odds', line]);
      expect(stdout.split('\n').slice(-9).join('\n')).toContain(answer);
    }
  });
});

it('gives a link to the position for free, and the figures and insights of the last game', () => {
  const home = scratchFolder();
  const first = play(tiny(), ['figures', 'C1', 'position', 'A2'], home).stdout;
  expect(first).toContain('There are figures once a game is over.');
  expect(first).not.toContain('assisted');
  expect(parsePositionCode(/Position link: (.*)/.exec(first)![1]).rows).toEqual(['*10', '*10']);
  const second = play(tiny(), ['figures', 'insights', 'C1', 'A1', 'figures'], home).stdout;
  expect(second.match(/Correctness +\d+%\n +The share/g)).toEqual([
    expect.stringContaining('100%'),
    expect.stringContaining('50%'),
  ]);
  expect(second).toMatch(/1 game: 1 won/);
});

it('says where a subcommand belongs', () => {
  const { status, stderr } = runCommand(['--preset', 'expert', 'tui']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('put "tui" before the options')]);
});

it('lists the stored games as JSON, and takes "last" wherever a game is read', () => {
  const home = scratchFolder();
  play([...tiny(), '--name', 'North'], ['C1', 'A2'], home);
  const json = (...args: string[]) => jsonLines(runCommand(args, { home }).stdout);
  expect(json('scores', 'games', '--json')).toMatchObject([{ name: 'North', won: true }]);
  expect(json('scores', '--json', 'games', '--page', '2')).toEqual([]);
  const page = (n) => runCommand(['scores', 'games', '--page', n], { home });
  expect(page('2')).toEqual({ status: 2, stdout: '', stderr: 'error: The page is at most 1.\n' });
  expect(page('0')).toMatchObject({ status: 2, stderr: expect.stringContaining('at least 1') });
  expect(json('stats', 'last', '--json')).toMatchObject([{ won: true, bbbv: 2 }]);
  expect(json('analyze', 'last', '--json')).toMatchObject([{ mines: [[0, 0]] }]);
});
