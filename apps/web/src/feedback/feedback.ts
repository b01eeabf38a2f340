import type { SessionState } from '@minesweeper/play';
import type { GameEvent } from '../board/live-board.ts';
import { allowsMotion } from '../board/motion.ts';

// Sounds and confetti are fetched when first wanted. If that fails, the game goes on without them.

export function playSound(event: GameEvent, volume: number): void {
  if (volume > 0) import('./sounds.ts').then(({ play }) => play(event, volume)).catch(() => {});
}

/** Answers an event of the game with its sound, and a win with confetti. */
export function giveFeedback(event: GameEvent, state: SessionState): void {
  const { settings, ending, bot, assisted } = state;
  // A bot moves too fast to listen to.
  if (bot) return;
  playSound(event, settings.volume);
  // A puzzle leaves no record, and the next one follows at once.
  const isEarned = event === 'best' || (event === 'won' && ending?.record && !assisted);
  if (isEarned && allowsMotion(settings))
    import('./confetti.ts').then(({ celebrate }) => celebrate(event === 'best')).catch(() => {});
}
