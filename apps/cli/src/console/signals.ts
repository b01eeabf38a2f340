import type { Session } from '@minesweeper/old-play';
import { ENDING_SIGNALS, exitStatusOf, suspendProcess } from '@minesweeper/old-play/node';
import type { Keyboard } from './keyboard.ts';

/** Makes every way out save the game, lets Ctrl-Z pause it, and lets Ctrl-C cancel slow work. */
export function handleSignals(session: Session, keyboard: Keyboard): void {
  const { table } = session;
  const leave = (signal: NodeJS.Signals): void => {
    process.exitCode = exitStatusOf(signal);
    table.work.cancel();
    keyboard.close();
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, leave);
  keyboard.onInterrupt = () => (table.work.progress ? table.work.cancel() : leave('SIGINT'));
  keyboard.onSuspend = () => {
    if (process.platform === 'win32') return;
    table.pause();
    void table.keeper.settled().then(() => {
      keyboard.setRaw(false);
      suspendProcess(() => keyboard.setRaw(true));
      if (session.round.paused) keyboard.nudge();
    });
  };
}
