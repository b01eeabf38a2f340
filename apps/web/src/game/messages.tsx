import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { WorkProgress } from '../widgets/work-progress.tsx';

/** What the game has to say, in a place of its own so that it never covers or moves the board. */
export function Messages({ client }: ClientProps): VNode {
  const { table, round, duel } = client.session;
  const { shown, spoken } = table.notices;
  // A new element is announced even when its text is that of the last.
  const announcement = useMemo(() => <p key={Symbol()}>{spoken.text}</p>, [spoken]);
  const isQuiet = shown.length === 0 && !table.work.progress;
  return (
    <>
      <section class="messages" aria-label="Messages" tabIndex={0}>
        <WorkProgress client={client} />
        <div role="status">
          {shown.map(({ text, tone }) => (
            <p class={tone}>{text}</p>
          ))}
        </div>
        {isQuiet && !round.started && !duel && <p class="tip">{firstTip(client)}</p>}
      </section>
      <div class="spoken" aria-live="polite">
        {announcement}
      </div>
    </>
  );
}

function firstTip({ preferences, session }: ClientProps['client']): string {
  if (session.round.deal.start) return 'Begin at the marked cell: it is safe.';
  const byTouch = matchMedia('(pointer:coarse)').matches;
  const ways = byTouch ? ['Tap', 'Hold'] : ['Click', 'Right-click'];
  const [open, flag] = preferences.flagMode ? ways.reverse() : ways;
  return `${open} to open a cell. ${flag} to flag a mine.`;
}
