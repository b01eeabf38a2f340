import * as text from '@minesweeper/messages/console';
import { Session } from '@minesweeper/play';
import type { SessionSetup } from '../game/session-setup.ts';
import { ProgressLine } from '../shell/progress-line.ts';
import { ConsolePlayer } from './console-player.ts';
import { Keyboard } from './keyboard.ts';
import { worded } from './printer.ts';
import { handleSignals } from './signals.ts';

/** Plays on stdin and stdout. */
export async function runConsole({ options, opening, close }: SessionSetup): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const keyboard = new Keyboard({ input, output });
  // A question would swallow a script's next line.
  const session = await Session.open({ ...options, asks: keyboard.isTerminal });
  const player = new ConsolePlayer(session, options, keyboard, output);
  handleSignals(session, keyboard, () => player.reports.cancel());
  showProgress(session);
  try {
    if (keyboard.isTerminal) output.write(`${worded(text.welcome())}\n\n`);
    for (const action of opening) await session.dispatch(action);
    await player.run();
  } finally {
    keyboard.close();
    await session.close();
    await close();
  }
}

function showProgress(session: Session): void {
  const line = new ProgressLine({ quietMs: 0 });
  session.subscribe(({ progress }) => {
    if (progress) line.show(() => worded(text.cancels({ progress: progress.message })));
    else line.clear();
  });
}
