import * as text from '@minesweeper/messages/web';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { waitingUpdate } from '../install/offline-copy.ts';
import { UpdateOffer } from '../install/update-offer.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { firstTip } from './first-tip.ts';
import { Choices, placeOfChoices } from './toolbar.tsx';

/** What the game has to say, in a place of its own so that it never covers the board. */
export function Messages({ client }: ClientProps): VNode {
  const { state } = client;
  const { notices, warning, progress, announcement, bot, gameNumber } = state;
  const record = state.ending?.record;
  const background = client.background.value;
  const tip = bot?.message ?? state.startNote ?? firstTip(state);
  const area = useRef<HTMLElement>(null);

  // The room that a long hint took stays for the game, or the board would jump at the next move.
  useLayoutEffect(() => giveRoomBack(area.current as HTMLElement), [gameNumber]);
  useLayoutEffect(() => {
    // Measuring costs a layout, which a plain move should not pay for.
    if (notices.length > 0 || warning || state.phase === 'ready')
      makeRoom(area.current as HTMLElement);
  }, [
    notices,
    warning,
    gameNumber,
    state.wantsName,
    state.choices.length,
    !state.sheet,
    waitingUpdate.value,
  ]);

  return (
    <>
      <section
        class="messages scrolls"
        aria-label={format(text.messages())}
        tabIndex={0}
        ref={area}
      >
        <div role="alert">{warning && <p class="warning">{format(warning)}</p>}</div>
        {progress && (
          <ProgressBar progress={progress} cancel={() => client.dispatch({ type: 'cancel' })} />
        )}
        <div id="notices" role="status">
          {notices.map((notice) => (
            // A line that stays must keep its element, or a screen reader would say it again.
            <div key={notice} class={notice.tone}>
              {format(notice.message)}
            </div>
          ))}
        </div>
        {tip && !progress && <p class="tip">{format(tip)}</p>}
        {background && <p class="tip">{format(background.message)}</p>}
        <div class="links">
          {placeOfChoices(state) === 'messages' && <Choices client={client} />}
          {record && !state.sheet && (
            <Button
              label={text.speedFigures()}
              look="quiet"
              icon={ICONS.clock}
              onClick={() => client.panels.open('figures', { record })}
            />
          )}
          {state.wantsName && (
            <Button
              label={text.addName()}
              look="quiet"
              icon={ICONS.players}
              onClick={() => client.panels.open('name')}
            />
          )}
          <UpdateOffer client={client} />
        </div>
      </section>
      <div class="spoken" aria-live="polite">
        {announcement && <div key={announcement}>{format(announcement.message)}</div>}
      </div>
    </>
  );
}

/** Asks the style sheet for the height that the text needs, and where that cannot be had, for more width. */
function makeRoom(area: HTMLElement): void {
  const overflows = (): boolean => area.scrollHeight > area.clientHeight;
  if (!overflows()) return;
  area.style.setProperty('--needed', `${area.scrollHeight + 1}px`);
  area.dataset.room ??= 'taller';
  if (overflows()) area.dataset.room = 'wider';
}

function giveRoomBack(area: HTMLElement): void {
  area.style.removeProperty('--needed');
  delete area.dataset.room;
}
