import * as archive from '@minesweeper/messages/archive';
import { pickPoint } from '@minesweeper/messages/web-scores';
import { FIGURES, figureTitle, type Figure } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loaded, type ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useAttempt, useLoaded } from '../forms/attempt.tsx';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { Choice } from './choice.tsx';
import { useFilters } from './filters.tsx';
import { reviewStored } from './stored-game.ts';
import { useHistory } from './use-history.ts';

/** Personal bests, the best time for each 3BV, and the trend of any figure, for one board at a time. */
export function Charts({ client }: ClientProps): VNode {
  const { filter, fields, playerField } = useFilters(client, 'charts');
  const [trend, setTrend] = useState<Figure>('timeMs');
  const [wanted, setWanted] = useState('');
  const [failure, attempt] = useAttempt();
  const { value: code, error: notLoaded } = useLoaded(() => loaded(import('./plot.tsx')));
  const {
    value: boards,
    error,
    progress,
    cancel,
  } = useHistory(filter && { filter, trend }, (worker, options) => worker.charts(options));
  // One size can have several sets of rules, which only the title tells apart.
  const board = boards?.find(({ title }) => JSON.stringify(title) === wanted) ?? boards?.at(0);
  const review = (id: string): unknown => attempt(() => reviewStored(client, id));
  return (
    <>
      <div class="fields filled">
        {playerField}
        {boards && board && (
          <>
            <Choice
              label={archive.board()}
              options={boards.map((one) => [one, one.title])}
              value={board}
              onChange={({ title }) => setWanted(JSON.stringify(title))}
            />
            <Choice
              label={archive.trendOf()}
              options={FIGURES.map((figure) => [figure, figureTitle(figure)])}
              value={trend}
              onChange={setTrend}
            />
          </>
        )}
      </div>
      {fields}
      <ProgressBar progress={progress} cancel={cancel} />
      <Problem error={error ?? notLoaded ?? failure} />
      {boards?.length === 0 && <p>{format(archive.noWins())}</p>}
      {board && code && (
        <>
          <code.Plot chart={board.personalBests} shape="steps" onReview={review} />
          <code.Plot chart={board.bestByBbbv} shape="points" onReview={review} />
          {board.trend && <code.Plot chart={board.trend} shape="line" onReview={review} />}
          <small>{format(pickPoint())}</small>
        </>
      )}
    </>
  );
}
