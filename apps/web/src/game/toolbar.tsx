import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/web';
import { isCovered, keysOfChoices, type Offer, type SessionState } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { useStateParts } from '../client/use-state-parts.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

const BUTTONS: Readonly<Record<Offer, readonly [label: () => Message, icon: string]>> = {
  new: [controls.newGame, ICONS.new],
  retry: [text.retry, ICONS.retry],
  undo: [controls.undo, ICONS.undo],
  hint: [text.hint, ICONS.hint],
  odds: [controls.odds, ICONS.odds],
  pause: [controls.pause, ICONS.pause],
  share: [text.share, ICONS.share],
  review: [controls.review, ICONS.review],
  bot: [text.stopBot, ICONS.cancel],
  faster: [text.faster, ICONS.new],
  slower: [text.slower, ICONS.slower],
};

/** Choices that come and go beside a plain game stand with the messages, where they move no other button. */
export function placeOfChoices(state: SessionState): 'curtain' | 'toolbar' | 'messages' {
  if (isCovered(state.phase)) return 'curtain';
  return state.sheet || state.ending ? 'toolbar' : 'messages';
}

/**
 * A button that is not on offer stays in its place, disabled, so that the others do not move under
 * the pointer. It gives way only where a mode needs the room for choices of its own.
 */
function buttonsOf(state: SessionState): readonly Offer[] {
  const { bot, ending, offers, choices } = state;
  let usual: readonly Offer[] = ['new', 'undo', 'hint', 'odds', 'pause'];
  if (ending) usual = ['new', 'undo', 'retry', 'review', 'share'];
  else if (bot) usual = ['new', 'bot', 'slower', 'faster', 'pause'];
  if (choices.length === 0 || placeOfChoices(state) !== 'toolbar') return usual;
  return usual.filter(
    (type) => offers.includes(type) && !choices.some(({ action }) => action.type === type),
  );
}

export function Toolbar({ client }: ClientProps): VNode {
  const state = useStateParts(client, (now) => [
    now.phase,
    now.offers,
    now.choices,
    now.showsOdds,
    now.settings.flagMode,
    !now.bot,
    !now.ending,
    !now.sheet,
  ]);
  const { ending, bot, phase, offers, choices, settings } = state;
  const pressed: Partial<Record<Offer, boolean>> = {
    odds: state.showsOdds,
    pause: phase === 'paused',
  };
  return (
    <div class="toolbar">
      {placeOfChoices(state) === 'toolbar' && <Choices client={client} />}
      {buttonsOf(state).map((type) => (
        <Button
          key={type}
          label={BUTTONS[type][0]()}
          icon={BUTTONS[type][1]}
          shortcut={client.keys[type][0]}
          look={type === 'new' && ending && choices.length === 0 ? 'primary' : undefined}
          pressed={pressed[type]}
          disabled={!offers.includes(type)}
          onClick={() => client.dispatch({ type })}
        />
      ))}
      {!ending && !bot && phase !== 'waiting' && (
        <Button
          label={text.flagMode()}
          icon={ICONS.flag}
          pressed={settings.flagMode}
          onClick={() =>
            client.dispatch({ type: 'set', settings: { flagMode: !settings.flagMode } })
          }
        />
      )}
    </div>
  );
}

/** The buttons that only the running mode has. */
export function Choices({ client }: ClientProps): VNode {
  const keys = keysOfChoices(client.state);
  return (
    <>
      {client.state.choices.map(({ id, label, primary, action }, i) => (
        <Button
          key={id}
          label={label}
          shortcut={keys[i] === ' ' ? 'Enter' : keys[i]}
          look={primary ? 'choice primary' : 'choice'}
          onClick={() => client.dispatch(action)}
        />
      ))}
    </>
  );
}
