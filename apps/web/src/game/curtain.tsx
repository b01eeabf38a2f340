import * as text from '@minesweeper/messages/web';
import { isCovered, type OpenQuestion } from '@minesweeper/play';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { SheetView, Table } from './sheet.tsx';
import { Choices } from './toolbar.tsx';

/** What lies over a board that takes no moves: a question, a pause, a hand-over or a lobby. */
export function Curtain({ client }: ClientProps): VNode | null {
  const { phase, question, title, sheet, choices } = client.state;
  if (question) return <Question client={client} question={question} />;
  if (!isCovered(phase)) return null;
  const mayResume = phase !== 'waiting' && !choices.some(({ action }) => action.type === 'resume');
  // A lobby's table grows with each arrival, so it comes last and pushes neither link nor buttons away.
  const seats = phase === 'waiting' && sheet?.copy ? sheet.table : undefined;
  return (
    <div class={seats ? 'curtain lobby' : 'curtain'}>
      {!sheet?.headline && <h2>{format(phase === 'paused' ? text.paused() : title)}</h2>}
      {sheet && <SheetView sheet={seats ? { ...sheet, table: undefined } : sheet} />}
      <div class="actions">
        {mayResume && (
          <Button
            label={text.carryOn()}
            look="primary"
            icon={ICONS.play}
            shortcut={client.keys.pause[0]}
            onClick={() => client.dispatch({ type: 'resume' })}
          />
        )}
        <Choices client={client} />
      </div>
      {seats && (
        <div class="sheet">
          <Table table={seats} />
        </div>
      )}
    </div>
  );
}

function Question({ client, question }: ClientProps & { question: OpenQuestion }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // The focus goes to no button, so that a key which was pressed twice cannot answer.
  useLayoutEffect(() => box.current?.focus(), [question]);
  const answer = (yes: boolean) => (): void => client.dispatch({ type: 'answer', yes });
  return (
    <div class="curtain" role="alertdialog" aria-labelledby="question" tabIndex={-1} ref={box}>
      <p id="question">{format(question.message)}</p>
      <div class="actions">
        <Button label={question.no} look="primary" shortcut="n" onClick={answer(false)} />
        <Button label={question.yes} shortcut="y" onClick={answer(true)} />
      </div>
    </div>
  );
}
