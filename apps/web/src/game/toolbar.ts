import type { Client } from '../client/client.ts';
import { find, setPressed, setText } from './markup.ts';

/** Shows what can be done now. The buttons change with the game, but the bar keeps its size. */
export function drawToolbar({ session, preferences, player }: Client): void {
  const { round, duel, autoplay, table } = session;
  const isOver = round.outcome !== 'unfinished';
  const shown = ['new'];
  if (autoplay) shown.push('bot', 'slower', 'faster', isOver ? 'review' : 'pause');
  else if (isOver) shown.push('undo', 'retry', 'review', 'code');
  else shown.push('undo', 'hint', 'odds', 'pause', 'flag-mode');
  const disabled = duel
    ? ['undo', 'hint', 'odds', 'retry', !isOver && 'new']
    : [round.outcome === 'won' && 'undo'];
  const pressed: Record<string, boolean> = {
    odds: table.adviser.showsOdds,
    pause: session.status.phase === 'paused',
    'flag-mode': preferences.flagMode,
  };

  for (const button of find('.toolbar').querySelectorAll('button')) {
    const { control = '' } = button.dataset;
    const hadFocus = button === document.activeElement;
    button.toggleAttribute('hidden', !shown.includes(control));
    button.toggleAttribute('disabled', disabled.includes(control));
    button.classList.toggle('primary', isOver && control === 'new');
    if (control in pressed) setPressed(button, pressed[control]);
    if (hadFocus && (button.hidden || button.disabled)) player.board.focus();
  }
  setText(find('.toolbar span'), duel ? (duel.over ? 'Rematch' : 'Next turn') : 'New game');
}
