import { checkSize, MAX_FILE_BYTES, MAX_GAME_SIDE, messageOf } from '@minesweeper/core';
import { decodeText, type FileData } from '@minesweeper/formats';
import { layoutPlan } from '@minesweeper/old-play';
import { HISTORY_HEADER } from '@minesweeper/old-play/history';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../client/client.ts';
import { Form, Problem, useLoaded } from '../forms/attempt.tsx';
import { Field } from '../forms/fields.tsx';
import { FileButton } from '../forms/file-button.tsx';
import { readContents } from '../forms/read-contents.ts';
import { Button } from '../widgets/button.tsx';
import type { PanelProps } from './dialog.tsx';

const HEADER_BYTES = 128;

export function Open({ client, screen: { files } }: PanelProps): VNode {
  const [text, setText] = useState('');
  const { error } = useLoaded(async () => files && openFiles(client, files));
  const openText = async (): Promise<void> => {
    if (!text.trim()) throw new Error('Paste a code, a link or a board first.');
    const query = /^\s*https?:[^\s?]*\?([^\s#]+)(#\S*)?\s*$/.exec(text)?.[1];
    if (await client.followLink(query ?? '')) client.backToGame();
    else await openData(client, text);
  };
  return (
    <>
      <Form onSubmit={openText}>
        <Field label="Code or board" note="A share code or link, a game ID, or a board as text">
          <textarea
            rows={4}
            spellcheck={false}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </Field>
        <Button label="Open" look="primary" />
      </Form>
      <div class="drop">
        <FileButton label="Pick a file" onPick={(files) => client.show({ name: 'open', files })} />
        <small>
          Or drop it anywhere on the page: a replay (AVF, EVF, RMV, RAWVF, MVF), a board (MBF, ABF,
          text) or a position (.mine, text).
        </small>
      </div>
      <Problem error={error} />
    </>
  );
}

/** Several files at once, or an exported history, are for the scores. */
async function openFiles(client: Client, files: readonly File[]): Promise<void> {
  if (files.length > 1) return client.show({ name: 'scores', files });
  const [file] = files;
  try {
    const head = await file.slice(0, HEADER_BYTES).arrayBuffer();
    const isHistory =
      /\.jsonl$/i.test(file.name) ||
      decodeText(new Uint8Array(head)).includes(HISTORY_HEADER.format);
    if (isHistory) return await client.show({ name: 'scores', files });
    // One byte past the limit is enough for the readers to refuse it.
    const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
    await openData(client, bytes, file.name);
  } catch (cause) {
    throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}

/** A game is reviewed, a board played, and a position analysed. */
async function openData(client: Client, data: FileData, fileName?: string): Promise<void> {
  const { record, layout, position } = readContents(data, fileName);
  const size = record ?? layout?.grid ?? position;
  if (size) checkSize(size, MAX_GAME_SIDE);
  if (record) return client.show({ name: 'review', record });
  if (!layout) return client.show({ name: 'analysis', position });
  client.backToGame();
  client.start(layoutPlan(layout, fileName ? 'board' : 'code'));
}
