import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { Button } from './button.tsx';

/** The coach's slow job, if there is one, with a way to call it off. */
export function WorkProgress({ client }: ClientProps): VNode | null {
  const { work } = client.session.table;
  const { progress } = work;
  if (!progress) return null;
  return (
    <div class="progress">
      {progress.label}…
      <progress
        aria-label={progress.label}
        {...(progress.fraction && { value: progress.fraction })}
      />
      <Button label="Cancel" shortcut="Escape" onClick={() => work.cancel()} />
    </div>
  );
}
