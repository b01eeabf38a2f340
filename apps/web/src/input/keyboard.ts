import { controlOfKey, isCursorMove, type Control } from '@minesweeper/old-play';
import type { WebPlayer } from './web-player.ts';

/** Holding one of these down repeats it; holding any other key must not. */
const REPEATING: readonly Control[] = ['undo', 'unsolved', 'faster', 'slower'];

/** The key of an event, unless it is a browser's shortcut. AltGr, which types `$` and `^`, is none. */
export function plainKey(event: KeyboardEvent): string {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return isShortcut && !event.getModifierState('AltGraph') ? '' : (event.key ?? '');
}

/** Passes the game's keys to `act`, wherever the focus is but in a dialog. */
export function followKeys(player: WebPlayer, act: (control: Control) => void): void {
  const { board } = player;
  addEventListener('keydown', (event) => {
    const control = controlOfKey(plainKey(event));
    const target = event.target as Element;
    if (!control || control === 'quit' || target.closest('dialog')) return;
    // Space and Enter press the button that has the focus, and arrows scroll the messages.
    if (control === 'open' && target.closest('button')) return;
    if (isCursorMove(control) && target.closest('.messages')) return;
    event.preventDefault();
    if (event.repeat && !isCursorMove(control) && !REPEATING.includes(control)) return;
    if (isCursorMove(control) || ['open', 'flag', 'unsolved'].includes(control)) board.focus();
    act(control);
  });
}
