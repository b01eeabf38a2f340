import * as text from '@minesweeper/messages/web';
import type { Progress } from '@minesweeper/play';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';
import { Button } from './button.tsx';

/** Slow work, if there is any, with a way to call it off. */
export function ProgressBar(props: { progress?: Progress; cancel?: () => void }): VNode | null {
  if (!props.progress) return null;
  const { message, fraction } = props.progress;
  return (
    <div class="progress">
      {format(message)}
      <progress aria-label={format(message)} {...(fraction && { value: fraction })} />
      {props.cancel && <Button label={text.cancel()} onClick={props.cancel} />}
    </div>
  );
}
