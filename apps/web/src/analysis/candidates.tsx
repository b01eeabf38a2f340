import { fromPair, type Cell, type Position } from '@minesweeper/core';
import * as text from '@minesweeper/messages/chances';
import { followWinChance, type SharpeningChances } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useAnswers } from '../coach/use-answers.ts';
import { Problem } from '../forms/attempt.tsx';
import { leaveFocus } from '../widgets/button.tsx';
import './candidates.css';

interface CandidatesProps extends ClientProps {
  /** It has to be possible. */
  readonly position: Position;
  readonly onPick: (cell: Cell) => void;
}

/** The win chance of a position, and its guesses from best to worst, each over a bar of its interval. */
export function Candidates({ client, position, onPick }: CandidatesProps): VNode {
  const { latest, error } = useAnswers<SharpeningChances>(position, (onAnswer, signal) =>
    followWinChance(client.coach, position, onAnswer, signal),
  );
  const isWorking = !error && !latest?.done;
  return (
    <section class="candidates stack" aria-busy={isWorking}>
      <h3>
        {format(text.title())} {isWorking && <small>{format(text.sharpening())}</small>}
      </h3>
      <Problem error={error} />
      {latest && <p>{format(latest.summary)}</p>}
      <ol>
        {latest?.candidates.map(({ cell, interval: [low, high], worse, message }) => (
          <li key={String(cell)}>
            <button
              class={worse ? 'quiet worse' : 'quiet'}
              style={{ '--low': `${100 * low}%`, '--high': `${100 * high}%` }}
              onMouseDown={leaveFocus}
              onClick={() => onPick(fromPair(cell))}
            >
              {format(message)}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
