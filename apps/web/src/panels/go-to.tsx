import { parseCell } from '@minesweeper/core';
import * as text from '@minesweeper/messages/web-panels';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { Form } from '../forms/attempt.tsx';
import { TextField } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';

export default function GoTo({ client }: ClientProps): VNode {
  const [name, setName] = useState('');
  return (
    <Form onSubmit={() => client.play({ type: 'cursor', to: parseCell(name, client.state.scene) })}>
      <TextField
        label={text.cell()}
        note={text.cellNote()}
        takesFocus
        value={name}
        onChange={setName}
      />
      <Button label={text.goThere()} look="primary" />
    </Form>
  );
}
