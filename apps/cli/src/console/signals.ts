import { constants } from 'node:os';
import type { Session } from '@minesweeper/play';
import type { Keyboard } from './keyboard.ts';

/** Makes every way out save the game, lets Ctrl-Z pause it, and lets Ctrl-C cancel slow work. */
export function handleSignals(session: Session, keyboard: Keyboard): void {
  const { table } = session;
  const leave = (signal: keyof typeof constants.signals): void => {
    process.exitCode = 128 + constants.signals[signal];
    table.work.cancel();
    keyboard.close();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, leave);
  keyboard.onInterrupt = () => (table.work.progress ? table.work.cancel() : leave('SIGINT'));
  keyboard.onSuspend = () => {
    if (process.platform === 'win32') return;
    table.pause();
    keyboard.setRaw(false);
    // The whole group, so that a parent such as `npm start` stops too. This returns at `fg`.
    process.kill(0, 'SIGTSTP');
    keyboard.setRaw(true);
    if (session.round.paused) keyboard.nudge();
  };
}
