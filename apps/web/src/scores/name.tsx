import { yourName } from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { Form } from '../forms/attempt.tsx';
import { TextField } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';

/** Sets the name that results are kept under. A game that was just won without one gets it too. */
export default function NameForm({
  client,
  staysOpen,
}: ClientProps & { staysOpen?: boolean }): VNode {
  const [name, setName] = useState('');
  const save = (): void => {
    client.dispatch({ type: 'set', settings: { name } });
    setName('');
    if (!staysOpen) client.panels.close();
  };
  return (
    <Form onSubmit={save}>
      <TextField
        label={yourName()}
        note={text.nameNote()}
        takesFocus={!staysOpen}
        value={name}
        onChange={setName}
      />
      <Button label={text.saveName()} look="primary" disabled={!name.trim()} />
    </Form>
  );
}
