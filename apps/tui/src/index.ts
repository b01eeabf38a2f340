import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/tui';
import { Session, type SessionOptions } from '@minesweeper/play';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { App, type TuiOptions } from './app/app.ts';
import { capabilitiesOf } from './terminal/capabilities.ts';
import { keyboardStream } from './terminal/keyboard-stream.ts';
import { Lifetime } from './terminal/lifetime.ts';
import { Terminal } from './terminal/terminal.ts';

/** Plays on this process's terminal until the player leaves, and returns the exit status. */
export async function runTui(options: SessionOptions, tuiOptions: TuiOptions): Promise<number> {
  const { stdout: output, env } = process;
  const input = keyboardStream();
  if (!input || !output.isTTY || env.TERM === 'dumb') {
    throw new MinesweeperError('player-failed', text.needsTerminal());
  }
  // A move is drawn one turn after it is made, and its save can wait until then.
  const beforeSave = (): Promise<void> => nextTurn().then(() => nextTurn());
  const session = await Session.open({
    ...options,
    beforeSave,
    lesson: (id) => async (context) =>
      (await import('./pages/learn.ts')).keyboardLesson(id)(context),
    offersTutorial: true,
  });
  const terminal = new Terminal({ input, output });
  const app: App = new App({
    ...options,
    ...tuiOptions,
    session,
    terminal,
    capabilities: capabilitiesOf(env),
    onQuit: (how) => (how === 'quit' ? lifetime.quit() : lifetime.endBy('SIGINT')),
    onSuspend: () => lifetime.suspend(),
  });
  const lifetime = new Lifetime(terminal, input, {
    onSuspend: () => app.lookAway(),
    onResume: () => app.redraw(),
  });
  try {
    app.start();
    return await lifetime.ended;
  } finally {
    await app.stop().catch(() => undefined);
    lifetime.close();
    // Unlike stdin, a terminal that was opened here would keep the process alive.
    input.unref();
  }
}
