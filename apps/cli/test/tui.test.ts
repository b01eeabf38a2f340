import { readFileSync, writeFileSync } from 'node:fs';
import { jsonLines, runCommand } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { eventually, hasTmux, isRunning, openShell } from './real-terminal.ts';

describe('without a terminal', () => {
  it('says so, and points to the console game', () => {
    const { status, stdout, stderr } = runCommand(['tui']);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/needs a terminal.*minesweeper play/);
  });

  it.each([
    ['--size 3x3 --mines 9', 1, 'from 1 to 8 mines'],
    ['--size 101x5', 1, 'from 2 to 100'],
    ['--watch nobody', 2, 'no bot "nobody"'],
    ['--replay missing.avf', 1, 'no such file'],
    ['--replay a.avf --watch best', 2, 'cannot be used with'],
    ['--players Ann,Ann', 2, 'different names'],
  ])('refuses %s at once', (flags, status, message) => {
    expect(runCommand(['tui', ...flags.split(' ')])).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});

describe.skipIf(!hasTmux)('on a real terminal', () => {
  it.each([
    ['q', 0],
    ['C-c', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('%s restores the terminal, and the game resumes', async (way, status) => {
    const shell = await openShell();
    await shell.play();
    shell.keys('g', '$', 'Space', '^', 'f');
    await shell.sees('Clicks 2');
    if (way.startsWith('SIG')) process.kill(shell.pid(), way);
    else shell.keys(way);
    expect(await shell.restored()).toBe(status);
    await shell.play('');
    await shell.sees(/4x4\/2 Mines 1 .* Clicks 2 .* Paused/);
  });

  it.each([
    ['a crash', 'throw new Error("Boom.")', 'Boom.'],
    [
      'a stray rejection',
      'Promise.reject(new Error("Boom.")); return new Promise(() => {})',
      'Boom.',
    ],
    ['process.exit', 'process.exit(7)', 'The bot ended'],
    ['a loop', 'for (;;);', 'is playing'],
  ])('%s in a bot’s module leaves the game running', async (_, code, said) => {
    const shell = await openShell();
    const bot = `import { Command, Player } from 'minesweeper';
      export default class Pacer extends Player {
        nextCommand(view) {
          console.log('thinking');
          if (view.cellAt(0, 0) !== 'flag') return Command.flag(0, 0);
          ${code}
        }
      }
      setInterval(() => {}, 1000);`;
    writeFileSync(shell.file('bot.mjs'), bot);
    await shell.play('--watch bot.mjs');
    await shell.sees('⚑');
    expect(shell.screen()).not.toContain('thinking');
    await shell.sees(said);
    shell.keys('q');
    expect(await shell.restored()).toBe(0);
    await shell.sees('thinking');
  });

  it('watches a bot in Python', async () => {
    const shell = await openShell();
    const bot = `import sys\nfor line in sys.stdin:\n  if 'turn' in line: print('{"commands":[["flag",0,0]]}')`;
    writeFileSync(shell.file('bot.py'), bot);
    await shell.play('--watch bot.py');
    await shell.sees('⚑');
    shell.keys('q');
    expect(await shell.restored()).toBe(0);
  });

  it('ends when its terminal is closed', async () => {
    const shell = await openShell();
    await shell.play();
    expect(isRunning(shell.pid())).toBe(true);
    shell.tmux('kill-server');
    await eventually(() => expect(isRunning(shell.pid())).toBe(false));
  });

  it('Ctrl-Z pauses and gives the shell back, and fg carries on at the new size', async () => {
    const shell = await openShell();
    await shell.play();
    shell.keys('g', '$', 'Space', 'C-z');
    await shell.restored();
    shell.tmux('resize-window', '-x', '30', '-y', '12');
    await eventually(async () => {
      shell.run('stty size');
      expect(shell.screen()).toContain('12 30');
    });
    shell.run('fg');
    await shell.sees(/M2 T\d+ C1 .* Paused .* q Quit/);
    shell.keys('p', '^', 'f');
    await shell.sees('⚑');
    shell.keys('q');
    expect(await shell.restored()).toBe(0);
  });

  it('pauses after a stop that it could not catch', async () => {
    const shell = await openShell();
    await shell.play();
    shell.keys('g', '$', 'Space');
    await shell.sees('Clicks 1');
    process.kill(shell.pid(), 'SIGSTOP');
    await shell.sees('ready>');
    shell.keys('-l', 'fg\n');
    await shell.sees('Paused');
  });

  it.each(['tmux-256color', 'screen', 'no-such-terminal', 'vt100'])(
    'draws cleanly with TERM=%s',
    async (term) => {
      const shell = await openShell();
      shell.run(`TERM=${term} ./game 2> errors`);
      await shell.sees(/^ Beginner Mines 10 Time 0 Clicks 0 A B C .* q Quit $/);
      shell.keys('q');
      expect(await shell.restored()).toBe(0);
      expect(readFileSync(shell.file('errors'), 'utf8')).toBe('');
    },
  );

  it('takes clicks past column 127, several in one read', async () => {
    const shell = await openShell({ columns: 200, rows: 60 });
    await shell.play('--preset expert');
    await shell.sees('Quit');
    const lines = shell.screen().split('\n');
    const column = lines.find((line) => line.includes(' AD'))!.indexOf('AD') + 1;
    const rows = ['15', '16'].map(
      (label) => lines.findIndex((line) => line.trim().startsWith(`${label} `)) + 1,
    );
    shell.keys(
      '-l',
      rows.map((row) => `\x1b[<2;${column};${row}M\x1b[<2;${column};${row}m`).join(''),
    );
    await shell.sees(/ 15 (· ){29}⚑ [▀ ]+ 16 (· ){29}\[⚑\]/);
  });

  it('keeps a game for the scores, hints from its worker, and plays the record back', async () => {
    const shell = await openShell();
    await shell.play('--board board.txt --name Ada --ascii');
    shell.keys('g', '$', 'Space', 'i');
    await shell.sees('Ask again');
    shell.keys('g', '^', 'Space');
    await shell.sees('Better luck next time');
    shell.keys('q');
    await shell.restored();
    const home = shell.file('home');
    expect(jsonLines(runCommand(['scores', '--json'], { home }).stdout)).toMatchObject([
      { played: 1, won: 0 },
    ]);
    runCommand(['scores', 'export', shell.file('history')], { home });
    const record = readFileSync(shell.file('history'), 'utf8').trim().split('\n').at(-1)!;
    writeFileSync(shell.file('game.json'), record);
    shell.run('./game --replay game.json');
    await shell.sees(/Replay: 4x4\/2, Ada .* The end: lost/);
  });

  it('takes a board from stdin, and its keys from the terminal', async () => {
    const shell = await openShell();
    await shell.play('--board - < board.txt');
    shell.keys('g', '^', 'Space');
    await shell.sees('Better luck next time');
    shell.keys('q');
    expect(await shell.restored()).toBe(0);
  });

  it('begins a duel, the daily board and a built-in bot from their flags', async () => {
    const shell = await openShell();
    for (const [flags, expected] of [
      ['--players Ann,Bob --rounds 3', 'Round 1 of 3. Ann,'],
      ['--daily', 'The daily board of'],
      ['--watch best --board board.txt', /The bot won|Better luck/],
    ] as const) {
      await shell.play(flags);
      await shell.sees(expected);
      shell.keys('q');
      expect(await shell.restored()).toBe(0);
    }
  });
});
