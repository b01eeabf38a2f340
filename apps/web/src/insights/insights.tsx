import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/insights';
import { loading } from '@minesweeper/messages/web';
import { carryOn } from '@minesweeper/messages/labels';
import { progressOf, type ModeStarter, type Progress } from '@minesweeper/play';
import {
  storedInsights,
  type Advice,
  type InsightsPage,
  type InsightsTable,
} from '@minesweeper/play/insights';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useAttempt } from '../forms/attempt.tsx';
import { learning, linkTo, takeUp, webLesson } from '../learn/starters.ts';
import { historyVersion } from '../scores/history-version.ts';
import { PlayerSelect, usePlayerChoice } from '../scores/player-choice.tsx';
import { reviewStored } from '../scores/stored-game.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import './insights.css';

interface Work {
  readonly page?: InsightsPage;
  readonly error?: unknown;
  readonly progress?: Progress;
  readonly cancel?: () => void;
}

/** What costs a player most. Work that is cancelled or closed is kept, and goes on from there. */
export default function Insights({ client }: ClientProps): VNode {
  const choice = usePlayerChoice(client);
  const [work, setWork] = useState<Work>({});
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    if (!choice.isReady) return undefined;
    const control = new AbortController();
    const cancel = (): void => control.abort();
    let isWanted = true;
    const show = (next: Work): unknown => isWanted && setWork(next);
    const onProgress = (done: number, total: number): unknown =>
      show({
        progress: { message: text.progress({ done, total }), fraction: done / (total || 1) },
        cancel,
      });
    show({ progress: progressOf(loading()), cancel });
    const options = { player: choice.player, signal: control.signal, onProgress };
    storedInsights(client.store, client.coach, options).then(
      (page) => show({ page }),
      (error: unknown) => show({ error }),
    );
    return () => {
      isWanted = false;
      cancel();
    };
  }, [choice.isReady, choice.player, tries, historyVersion.value]);

  const { page, error, progress, cancel } = work;
  return (
    <>
      {choice.players.some(({ name }) => name !== client.state.player) && (
        <PlayerSelect choice={choice} />
      )}
      <ProgressBar progress={progress} cancel={cancel} />
      <Problem error={error} />
      {error !== undefined && <Button label={carryOn()} onClick={() => setTries(tries + 1)} />}
      {page && <p class="summary">{format(joined(page.summary))}</p>}
      {page && page.advice.length > 0 && (
        <>
          <h3>{format(page.adviceTitle)}</h3>
          <ol class="advice stack">
            {page.advice.map((advice) => (
              <AdviceCard client={client} advice={advice} />
            ))}
          </ol>
        </>
      )}
      {page?.tables.map((table) => (
        <BarTable table={table} />
      ))}
    </>
  );
}

function AdviceCard({ client, advice }: ClientProps & { advice: Advice }): VNode {
  const { kind, headline, evidence, example, lesson, theme } = advice;
  const [error, attempt] = useAttempt();
  const enter = (label: Message, mode: ModeStarter): VNode => (
    <Button label={label} onClick={() => takeUp(client, mode)} />
  );
  return (
    <li class="stack">
      <h4>{format(headline)}</h4>
      <p>{format(joined(evidence))}</p>
      {example && <small>{format(example.caption)}</small>}
      <div class="actions">
        {example && (
          <Button
            label={text.showExample()}
            icon={ICONS.review}
            onClick={() => attempt(() => reviewStored(client, example.gameId, example.index))}
          />
        )}
        {enter(text.openLesson(), webLesson(lesson))}
        {theme &&
          enter(
            text.openPuzzles(),
            learning(({ puzzles }) => puzzles({ theme, linkTo })),
          )}
        {kind === 'errors' &&
          enter(
            text.openMistakes(),
            learning(({ mistakes }) => mistakes()),
          )}
      </div>
      <Problem error={error} />
    </li>
  );
}

function BarTable({ table: { id, title, columns, rows, notes } }: { table: InsightsTable }): VNode {
  return (
    <section class={`bar-table stack ${id}`}>
      <h3>{format(title)}</h3>
      <table aria-label={format(title)}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{format(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells: [name, ...figures], bar }) => (
            <tr>
              <th scope="row">
                {format(name)}
                <div class="bar">
                  {bar.map(({ tone, share }) => (
                    <span class={`is-${tone}`} style={{ width: `${100 * share}%` }} />
                  ))}
                </div>
              </th>
              {figures.map((figure) => (
                <td>{format(figure)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {notes.map((note) => (
        <small>{format(note)}</small>
      ))}
    </section>
  );
}
