// What races and ranked games have in common.
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/race';
import { isRefused } from '@minesweeper/protocol';
import type { Connection } from '@minesweeper/protocol/client';
import type { GameHost } from '../../game/host.ts';
import { freePlay } from '../free.ts';
import type { Choice, ModeStarter, SessionAction } from '../mode.ts';

const HELP: readonly SessionAction['type'][] = ['undo', 'hint', 'odds', 'pause', 'bot'];

/** What each starter leads to. Entering the same game again would give up the seat just retaken. */
const destinations = new WeakMap<ModeStarter, string>();

export function leadingTo(destination: string | undefined, starter: ModeStarter): ModeStarter {
  if (destination) destinations.set(starter, destination);
  return starter;
}

/** `here` is the destination of the game under way, if there is one. */
export function refuseOnServer(
  host: GameHost,
  action: SessionAction,
  here: string | undefined,
): Message | undefined {
  if (HELP.includes(action.type)) return text.noHelp();
  if (action.type === 'enter' && here && destinations.get(action.mode) === here)
    return text.alreadyHere();
  const needsMines =
    action.type === 'share' ||
    action.type === 'retry' ||
    (action.type === 'review' && !action.record);
  return needsMines && !host.record() ? text.minesLater() : undefined;
}

export function leaveChoice(): Choice {
  return {
    id: 'leave',
    label: text.leave(),
    key: 'x',
    action: { type: 'enter', mode: freePlay() },
  };
}

export function warningOf({ trouble, failure }: Connection): Message | undefined {
  if (failure || isRefused(trouble, 'unavailable')) return trouble?.reason;
  return trouble && text.reconnecting();
}
