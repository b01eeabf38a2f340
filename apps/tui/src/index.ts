import { setImmediate } from 'node:timers/promises';
import { MinesweeperError } from '@minesweeper/core';
import { App, type AppOptions } from './app/app.ts';
import { begin, type Opening } from './app/opening.ts';
import { capabilitiesOf } from './terminal/capabilities.ts';
import { holdConsole } from './terminal/held-console.ts';
import { keyboardStream } from './terminal/keyboard-stream.ts';
import { Lifetime } from './terminal/lifetime.ts';
import { Terminal } from './terminal/terminal.ts';

export interface TuiOptions
  extends Opening, Pick<AppOptions, 'store' | 'coach' | 'plan' | 'usesLastPlan' | 'name'> {
  readonly ascii?: boolean;
}

/** Plays on this process's terminal until the player leaves, and returns the exit status. */
export async function runTui(options: TuiOptions): Promise<number> {
  const { stdout: output, env } = process;
  const input = keyboardStream();
  if (!input || !output.isTTY || env.TERM === 'dumb') {
    throw new MinesweeperError(
      'player-failed',
      'The full-screen game needs a terminal. "minesweeper play" works anywhere, pipes included.',
    );
  }
  // A Store that cannot be read says so when the first game is saved.
  const settings = await options.store.settings().catch(() => ({}));
  const terminal = new Terminal({ input, output });
  const releaseConsole = holdConsole();
  let app: App | undefined;
  const lifetime = new Lifetime(terminal, input, {
    onSuspend: async () => {
      app?.lookAway();
      // Moves that came in the same read go first, and then the save.
      await setImmediate();
      await app?.session.table.keeper.settled();
    },
    onResume: () => app?.redraw(),
  });
  try {
    app = new App({
      ...options,
      terminal,
      settings: { ...settings, ...(options.ascii && { characters: 'ascii' }) },
      capabilities: capabilitiesOf(env),
      onQuit: (how) => (how === 'quit' ? lifetime.quit() : lifetime.endBy('SIGINT')),
      onSuspend: lifetime.suspend,
    });
    const [status] = await Promise.all([lifetime.ended, begin(app, options)]);
    return status;
  } finally {
    await app?.stop().catch(() => undefined);
    lifetime.close();
    releaseConsole();
    // Unlike stdin, a terminal that was opened here would keep the process alive.
    input.unref();
  }
}
