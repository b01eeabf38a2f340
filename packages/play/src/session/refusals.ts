import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { SessionAction } from '../modes/mode.ts';
import type { CurrentGame } from './current-game.ts';

/** Why an action would do nothing now. The buttons on offer and the answers to keys both come from here. */
export function refusalOf(game: CurrentGame, action: SessionAction): Message | undefined {
  return game.mode.refuses(action) ?? usualRefusal(game, action);
}

function usualRefusal(
  { host, mode, bot, underWay }: CurrentGame,
  action: SessionAction,
): Message | undefined {
  switch (action.type) {
    case 'undo':
      if (!host.undo) return text.notHere();
      if (host.ending?.won) return text.winStays();
      return host.clicks > 0 ? undefined : text.nothingToUndo();
    case 'hint':
    case 'odds':
      if (!host.assist) return text.notHere();
      return host.ending && text.overButReview();
    case 'pause':
      if (!host.setPaused) return text.notHere();
      return underWay || host.paused ? undefined : text.clockNotRunning();
    case 'retry':
      return host.started ? undefined : text.nothingToRetry();
    case 'share':
      return host.record()?.mines ? undefined : text.notBegun();
    case 'position': {
      if (host.view.openCount === 0) return text.notBegun();
      // Its link leads to the odds, so where help is barred it waits for as long as the board's code.
      const noHelp = mode.refuses({ type: 'odds' });
      return noHelp && (host.ending ? mode.refuses({ type: 'share' }) : noHelp);
    }
    case 'review':
      return underWay && !action.record ? text.reviewOnceOver() : undefined;
    case 'bot':
      return host.assist ? undefined : text.notHere();
    case 'faster':
    case 'slower':
      return bot ? undefined : text.noBot();
    default:
      return undefined;
  }
}
