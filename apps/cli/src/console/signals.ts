import type { Session } from '@minesweeper/play';
import { ENDING_SIGNALS, exitStatusOf, suspendProcess } from '@minesweeper/play/node';
import type { Keyboard } from './keyboard.ts';

/** Makes every way out save the game, lets Ctrl-Z pause it, and lets Ctrl-C cancel slow work. */
export function handleSignals(
  session: Session,
  keyboard: Keyboard,
  cancelReview: () => boolean,
): void {
  const leave = (signal: NodeJS.Signals): void => {
    process.exitCode = exitStatusOf(signal);
    cancelReview();
    if (session.state.progress) void session.dispatch({ type: 'cancel' });
    keyboard.close();
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, leave);
  keyboard.onInterrupt = () => {
    if (session.state.progress) void session.dispatch({ type: 'cancel' });
    else if (!cancelReview()) leave('SIGINT');
  };
  keyboard.onSuspend = () => {
    if (process.platform === 'win32') return;
    void session.dispatch({ type: 'away' }).then(() => {
      keyboard.setRaw(false);
      suspendProcess(() => keyboard.resume());
    });
  };
}
