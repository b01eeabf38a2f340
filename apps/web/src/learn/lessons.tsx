import { lessonRows } from '@minesweeper/play/learn';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { Button } from '../widgets/button.tsx';
import './learn.css';
import { takeUp, webLesson } from './starters.ts';

/** The tutorial and the lessons, with the player's progress. The first that is not done stands out. */
export default function Lessons({ client }: ClientProps): VNode {
  const { player } = client.state;
  const { value: lessons, error } = useLoaded(() => lessonRows(client.store, player), [player]);
  const next = lessons?.find(({ isDone }) => !isDone);
  return (
    <>
      {lessons && (
        <div class="ways">
          {lessons.map((row) => (
            <Button
              label={row.title}
              look={row === next ? 'card next' : 'card'}
              onClick={() => takeUp(client, webLesson(row.id))}
            >
              <small>{format(row.about)}</small>
              <small class={row.isDone ? 'standing done' : 'standing'}>
                {format(row.progress)}
              </small>
            </Button>
          ))}
        </div>
      )}
      <Problem error={error} />
    </>
  );
}
