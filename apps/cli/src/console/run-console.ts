import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/console';
import { Session } from '@minesweeper/play';
import type { SessionSetup } from '../game/session-setup.ts';
import { ProgressLine } from '../shell/progress-line.ts';
import { typedLesson } from '../training/typed-lesson.ts';
import { ConsolePlayer } from './console-player.ts';
import { Keyboard, type Streams } from './keyboard.ts';
import { worded } from './printer.ts';
import { handleSignals } from './signals.ts';

export interface ConsoleOptions {
  /** By default stdout. */
  readonly output?: Streams['output'];
  /** Ends the game as the end of input would. */
  readonly signal?: AbortSignal;
  /** If the opening leads to no game, says why and ends, in place of going on with free play. */
  readonly needsOpening?: boolean | 'or-fail';
}

/** Plays on stdin and stdout. */
export async function runConsole(
  { options, opening, close }: SessionSetup,
  { output = process.stdout, signal, needsOpening }: ConsoleOptions = {},
): Promise<void> {
  const keyboard = new Keyboard({ input: process.stdin, output });
  if (signal?.aborted) keyboard.close();
  signal?.addEventListener('abort', () => keyboard.close());
  // A question would swallow a script's next line.
  const session = await Session.open({
    ...options,
    lesson: typedLesson,
    asks: keyboard.isTerminal,
  });
  const player = new ConsolePlayer(session, options, keyboard, output);
  handleSignals(session, keyboard, () => player.reports.cancel());
  showProgress(session);
  try {
    if (keyboard.isTerminal) output.write(`${worded(text.welcome())}\n\n`);
    for (const action of opening) await session.dispatch(action);
    const { gameNumber, notices } = session.state;
    const why = notices.at(-1)?.message;
    if (needsOpening === 'or-fail' && gameNumber === 1 && why)
      throw new MinesweeperError('no-board', why);
    if (needsOpening && gameNumber === 1)
      output.write(notices.map(({ message }) => `${worded(message)}\n`).join(''));
    else await player.run();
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
