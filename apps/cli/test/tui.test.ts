import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtCommand, jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux)
  console.warn('Skipped: the tests of the full-screen game on a real terminal need tmux.');

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** A process that has ended may linger as a zombie, where nothing collects orphans. */
function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}

/** An interactive shell in a tmux of its own, in which `game` runs the command. */
async function openShell(columns = 80, rows = 24) {
  const folder = scratchFolder();
  const file = (name: string) => join(folder, name);
  const env = {
    ...process.env,
    MINESWEEPER_HOME: file('home'),
    LC_ALL: 'C.UTF-8',
    NO_COLOR: '',
    HISTFILE: '',
    PS1: 'ready> ',
  };
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', file('socket'), ...args], {
      env,
      cwd: folder,
      encoding: 'utf8',
    });
  writeFileSync(file('board.txt'), 'm...\n....\n..m.\n....\n');
  writeFileSync(
    file('game'),
    `#!/bin/sh\necho $$ > pid\nexec '${process.execPath}' '${builtCommand}' tui "$@"\n`,
    { mode: 0o755 },
  );
  // Unlike bash, sh leaves the terminal's modes as a program left them.
  tmux('new-session', '-d', '-x', String(columns), '-y', String(rows), 'sh', '-i');
  onTestFinished(() => void spawnSync('tmux', ['-S', file('socket'), 'kill-server']));

  const screen = () => tmux('capture-pane', '-p');
  const shell = {
    file,
    tmux,
    screen,
    keys: (...keys: string[]) => tmux('send-keys', ...keys),
    run: (line: string) => tmux('send-keys', line, 'Enter'),
    sees: (text: string | RegExp) =>
      eventually(() => expect(screen().replace(/\s+/g, ' ')).toMatch(text)),
    pid: () => Number(readFileSync(file('pid'), 'utf8')),
    /** Waits for the shell to be back, with the terminal as it was, and returns the exit status. */
    async restored() {
      const modes =
        '#{alternate_on}#{mouse_any_flag}#{mouse_sgr_flag}#{keypad_cursor_flag} #{cursor_flag}';
      await eventually(() => expect(tmux('display', '-p', modes).trim()).toBe('0000 1'));
      await shell.sees(/ready> $/);
      shell.run('echo status=$?; stty -g > after; echo checked=$?');
      await shell.sees(/checked=0 ready> $/);
      expect(readFileSync(file('after'), 'utf8')).toBe(readFileSync(file('before'), 'utf8'));
      return Number([...screen().matchAll(/status=(\d+)/g)].at(-1)![1]);
    },
    async play(flags = '--board board.txt') {
      shell.run(`./game ${flags}`);
      await shell.sees('Clicks');
    },
  };
  await shell.sees('ready>');
  shell.run('stty -g > before; echo saved=$?');
  await shell.sees(/saved=0 ready> $/);
  return shell;
}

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
    ['a crash', 'throw new Error("Boom.")', 1, 'error: Boom.'],
    ['a rejection that nobody handles', 'Promise.reject(new Error("Boom."))', 1, 'error: Boom.'],
    ['process.exit', 'process.exit(7)', 7, 'ready>'],
  ])('%s in a bot’s module restores the terminal', async (_, code, status, said) => {
    const shell = await openShell();
    const bot = `import { Command, Player } from 'minesweeper';
      export default class Pacer extends Player {
        nextCommand(view) {
          console.log('thinking');
          return view.cellAt(0, 0) === 'flag' ? Command.unflag(0, 0) : Command.flag(0, 0);
        }
      }
      process.on('SIGUSR2', () => { ${code} });
      setInterval(() => {}, 1000);`;
    writeFileSync(shell.file('bot.mjs'), bot);
    await shell.play('--watch bot.mjs');
    await shell.sees('⚑');
    expect(shell.screen()).not.toContain('thinking');
    process.kill(shell.pid(), 'SIGUSR2');
    expect(await shell.restored()).toBe(status);
    await shell.sees(said);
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

  it('ends when it is killed while it is stopped', async () => {
    const shell = await openShell();
    await shell.play();
    shell.keys('C-z');
    await shell.restored();
    process.kill(shell.pid(), 'SIGTERM');
    process.kill(shell.pid(), 'SIGCONT');
    await eventually(() => expect(isRunning(shell.pid())).toBe(false));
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
    const shell = await openShell(200, 60);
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
