import type { Message } from '@minesweeper/messages';
import { yes } from '@minesweeper/messages/session';
import { cancel } from '@minesweeper/messages/web';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { format } from '../client/language.ts';
import { Dialog } from '../panels/dialog.tsx';
import { Button } from '../widgets/button.tsx';
import { Form } from './attempt.tsx';

interface Asked {
  readonly title: Message;
  readonly question: Message;
  readonly goAhead: () => Promise<unknown>;
}

/** A question before something that cannot be undone. Draw the element, and call the function to ask. */
export function useConfirmation(): [dialog: VNode | undefined, ask: (asked: Asked) => void] {
  const [asked, setAsked] = useState<Asked>();
  const close = (): void => setAsked(undefined);
  const dialog = asked && (
    <Dialog title={asked.title} close={close}>
      <Form onSubmit={() => asked.goAhead().then(close)}>
        <p>{format(asked.question)}</p>
        <div class="actions">
          <Button label={cancel()} look="primary" onClick={close} />
          <Button label={yes()} />
        </div>
      </Form>
    </Dialog>
  );
  return [dialog, setAsked];
}
