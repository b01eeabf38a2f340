import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtCommand, scratchFolder } from '@minesweeper/testing';
import { expect, onTestFinished, vi } from 'vitest';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) console.warn('Skipped: the tests on a real terminal need tmux.');

export const eventually = (check: () => unknown) =>
  vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** A process that has ended may linger as a zombie, where nothing collects orphans. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}

/** An interactive shell in a tmux of its own, in which `game` runs the subcommand. */
export async function openShell({ subcommand = 'tui', columns = 80, rows = 24 } = {}) {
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
    `#!/bin/sh\necho $$ > pid\nexec '${process.execPath}' '${builtCommand}' ${subcommand} "$@"\n`,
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
