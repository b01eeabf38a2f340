import { type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/chances';
import * as savedClicks from '@minesweeper/messages/saved-clicks';
import { followReviewDetails, pointAt, type Playback, type ReviewDetails } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useAnswers } from '../coach/use-answers.ts';
import { Problem } from '../forms/attempt.tsx';
import { leaveFocus } from '../widgets/button.tsx';
import { ChanceChart } from './chance-chart.tsx';
import './chances.css';

interface ChancesProps extends ClientProps {
  readonly playback: Playback;
  readonly frame: object;
}

/** The win chance over the game with each guess's cost and luck, and the clicks to save. */
export function Chances({ client, playback }: ChancesProps): VNode {
  const { record, moveCount } = playback;
  const { latest, error } = useAnswers<ReviewDetails>(record, (onAnswer, signal) =>
    followReviewDetails(client.coach, record, onAnswer, signal),
  );
  const { chances, advice } = latest ?? {};
  const isWorking = !error && !latest?.done;
  const point = pointAt(chances?.curve ?? [], moveCount);
  const moveList = (items: readonly { index: number; message: Message }[]): VNode => (
    <div class="move-list">
      {items.map(({ index, message }) => (
        <button
          class="quiet"
          aria-current={index === moveCount}
          onMouseDown={leaveFocus}
          onClick={() => playback.seekMove(index)}
        >
          {format(text.numbered({ move: index + 1, text: message }))}
        </button>
      ))}
    </div>
  );
  return (
    <section class="chances stack" aria-busy={isWorking}>
      <h3>
        {format(text.title())} {isWorking && <small>{format(text.sharpening())}</small>}
      </h3>
      <Problem error={error} />
      <ChanceChart chances={chances} playback={playback} />
      <small class="here">{point && format(point.message)}</small>
      {chances?.summary.map((line) => (
        <p>{format(line)}</p>
      ))}
      {chances && moveList(chances.guesses)}
      {advice && (
        <>
          <h3>{format(savedClicks.title())}</h3>
          {advice.summary.map((line) => (
            <p>{format(line)}</p>
          ))}
          {moveList(advice.savings)}
        </>
      )}
    </section>
  );
}
