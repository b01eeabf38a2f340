import { Command } from '@minesweeper/core';
import { describeNeighbours } from '../board/describe.ts';
import type { SessionAction } from '../modes/mode.ts';
import { jumpToUnsolved, mouseEvent, moveAt, pause, placeCursor, resume } from './board-actions.ts';
import { sceneOf } from './build-state.ts';
import { advise, callBot, changeBotSpeed, review, share, stopBot, undo } from './help-actions.ts';
import { enter, newGame, pickLevel, restore, retry, switchPlayer } from './leaving-actions.ts';
import type { Parts } from './parts.ts';
import { showPosition, study } from './position-actions.ts';
import { refusalOf } from './refusals.ts';
import { changeSettings } from './settings-actions.ts';

type ActionType = SessionAction['type'];

/** These leave a question open. Any other action is the player doing something else, which is a no. */
const LEAVE_QUESTION_OPEN: readonly ActionType[] = [
  'answer',
  'cancel',
  'move',
  'open',
  'flag',
  'mouse',
  'pointer',
  'release',
  'cursor',
  'panel',
  'away',
  'tell',
];

/** Carries out an action whose turn has come. */
export function perform(parts: Parts, action: SessionAction): unknown {
  const { services, games, interruptions } = parts;
  const { current } = games;
  if (!LEAVE_QUESTION_OPEN.includes(action.type)) void interruptions.answer(false);
  const refusal = action.type === 'move' ? undefined : refusalOf(current, action);
  if (refusal) return services.notices.replace(refusal);

  switch (action.type) {
    case 'move':
      return moveAt(parts, action.cell, (x, y) => new Command(action.action, x, y));
    case 'open':
      return moveAt(parts, action.cell, (x, y, state) =>
        typeof state === 'number' ? Command.chord(x, y) : Command.open(x, y),
      );
    case 'flag':
      return moveAt(parts, action.cell, (x, y, state) =>
        state === 'flag' ? Command.unflag(x, y) : Command.flag(x, y),
      );
    case 'mouse':
      return mouseEvent(parts, action.kind, action.cell);
    case 'pointer':
      return current.host.pointer?.moveTo(action.at);
    case 'release':
      return current.mouse.release(current.host);
    case 'cursor':
      return placeCursor(parts, action.to);
    case 'neighbours':
      return services.notices.replace(describeNeighbours(sceneOf(parts), current.cursor));
    case 'unsolved':
      return jumpToUnsolved(parts);

    case 'pause':
      return current.host.paused ? resume(parts) : pause(parts);
    case 'away':
      return pause(parts);
    case 'resume':
      return resume(parts);
    case 'panel':
      current.mouse.release(current.host);
      return (interruptions.panelOpen = action.open);
    case 'answer':
      return interruptions.answer(action.yes);
    case 'cancel':
      return interruptions.question ? interruptions.answer(false) : current.bot && stopBot(parts);

    case 'undo':
      return undo(parts);
    case 'hint':
    case 'odds':
      return advise(parts, action.type);
    case 'bot':
      return callBot(parts, action.bot);
    case 'faster':
    case 'slower':
      return changeBotSpeed(parts, action.type === 'faster' ? 1 : -1);
    case 'share':
      return share(parts);
    case 'position':
      return showPosition(parts);
    case 'study':
      return study(parts, action.position, action.kind);
    case 'review':
      return review(parts, action.record, action.at);

    case 'new':
      return newGame(parts);
    case 'retry':
      return retry(parts);
    case 'level':
      return pickLevel(parts, action.spec, action.rules);
    case 'enter':
      return enter(parts, action.mode, action.keepSave);
    case 'restore':
      return restore(parts, action.key, action.quiet ?? false);

    case 'choose':
      return Promise.resolve(current.mode.choose?.(action.id)).then(
        (next) => next && perform(parts, next),
      );
    case 'set':
      return changeSettings(parts, action.settings);
    case 'switch-player':
      return switchPlayer(parts, action.name);
    case 'tell':
      return services.notices.replace(action.message, action.tone);
  }
}
