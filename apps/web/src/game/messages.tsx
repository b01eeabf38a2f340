import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/web';
import type { SessionState } from '@minesweeper/play';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { Choices, placeOfChoices } from './toolbar.tsx';

/** What the game has to say, in a place of its own so that it never covers the board. */
export function Messages({ client }: ClientProps): VNode {
  const { state } = client;
  const { notices, warning, progress, announcement, bot, gameNumber } = state;
  const background = client.background.value;
  const tip = bot?.message ?? state.startNote ?? firstTip(state);
  const area = useRef<HTMLElement>(null);

  // A long hint makes the area grow. It stays so for the game, or the board would jump at the next move.
  useLayoutEffect(() => void area.current?.style.removeProperty('--needed'), [gameNumber]);
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    // Measuring costs a layout, which a plain move should not pay for.
    const hasText = notices.length > 0 || warning;
    if (hasText && element.scrollHeight > element.clientHeight)
      element.style.setProperty('--needed', `${element.scrollHeight + 1}px`);
  }, [notices, warning, gameNumber, state.wantsName, state.choices.length]);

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
          {state.wantsName && (
            <Button
              label={text.addName()}
              look="quiet"
              icon={ICONS.players}
              onClick={() => client.panels.open('name')}
            />
          )}
        </div>
      </section>
      <div class="spoken" aria-live="polite">
        {announcement && <div key={announcement}>{format(announcement.message)}</div>}
      </div>
    </>
  );
}

function firstTip({ phase, notices, sheet, settings }: SessionState): Message | undefined {
  if (phase !== 'ready' || notices.length > 0 || sheet) return undefined;
  if (matchMedia('(pointer:coarse)').matches)
    return settings.flagMode ? text.touchTipSwapped() : text.touchTip();
  return settings.flagMode ? text.mouseTipSwapped() : text.mouseTip();
}
