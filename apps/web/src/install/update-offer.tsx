import { closeOtherTabs, update } from '@minesweeper/messages/web';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { takeUpdate, waitingUpdate } from './offline-copy.ts';

/** Offers a newer version between games. It stays away from a duel, race or lesson, which have a sheet or choices. */
export function UpdateOffer({ client }: ClientProps): VNode | null {
  const { phase, clicks, ending, sheet, choices, bot } = client.state;
  const isBetweenGames = ending ? choices.length === 0 : phase === 'ready' && clicks === 0;
  if (!waitingUpdate.value || !isBetweenGames || sheet || bot) return null;
  const take = async (): Promise<void> => {
    if (!(await takeUpdate())) client.dispatch({ type: 'tell', message: closeOtherTabs() });
  };
  return <Button label={update()} look="quiet" icon={ICONS.retry} onClick={take} />;
}
