import { describe, expect, it } from 'vitest';
import { eventually, hasTmux, isRunning, openShell } from './real-terminal.ts';

describe.skipIf(!hasTmux).each(['play', 'tui'])('%s, stopped by Ctrl-Z', (subcommand) => {
  async function stoppedAfterOneMove() {
    const shell = await openShell({ subcommand });
    await shell.play();
    shell.keys(...(subcommand === 'tui' ? ['g', '$', 'Space'] : ['d1', 'Enter']));
    await shell.sees('Clicks 1');
    shell.keys('C-z');
    await shell.restored();
    return shell;
  }

  it.each([
    ['SIGTERM', 'true'],
    ['SIGHUP', 'true'],
    ['SIGTERM', 'bg; wait'],
  ])('ends on %s after `%s`, and the game resumes', async (signal, command) => {
    const shell = await stoppedAfterOneMove();
    shell.run(`${command}; echo done=$?`);
    await shell.sees(/done=\d+/);
    // As a shell's `kill %1` does.
    process.kill(shell.pid(), signal);
    process.kill(shell.pid(), 'SIGCONT');
    await eventually(() => expect(isRunning(shell.pid())).toBe(false));
    shell.run('clear');
    shell.run('./game --resume');
    await shell.sees('Your unfinished game is back');
  });

  it('still restores the terminal on SIGTERM after fg', async () => {
    const shell = await stoppedAfterOneMove();
    shell.run('clear; fg');
    await shell.sees(/Paused|any key/);
    process.kill(shell.pid(), 'SIGTERM');
    expect(await shell.restored()).toBe(143);
  });
});
