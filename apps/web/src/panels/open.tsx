import { checkSize, MAX_FILE_BYTES, MAX_GAME_SIDE } from '@minesweeper/core';
import type { Reading } from '@minesweeper/formats';
import { readAs } from '@minesweeper/messages/notations';
import * as text from '@minesweeper/messages/web-panels';
import { givenBoard, openBoard, type ModeStarter } from '@minesweeper/play';
import { isHistory, isZip } from '@minesweeper/storage/history';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { followLink } from '../client/links.ts';
import { Form, Problem, useAttempt } from '../forms/attempt.tsx';
import { TextArea } from '../forms/fields.tsx';
import { FileButton } from '../forms/file-button.tsx';
import { useReader } from '../forms/reader.tsx';
import { Button } from '../widgets/button.tsx';

/** `files` are those that were dropped on the page. */
export default function Open({ client, files }: ClientProps & { files?: readonly File[] }): VNode {
  const [pasted, setPasted] = useState('');
  const [error, attempt] = useAttempt();
  const [questions, read] = useReader(use);

  /** A game is reviewed, a board played, and a position analysed. */
  function use({ record, layout, position, notation }: Reading, fileName?: string): unknown {
    const size = record ?? layout?.grid ?? position;
    if (size) checkSize(size, MAX_GAME_SIDE);
    if (record) return client.play({ type: 'review', record });
    if (!layout) return client.panels.replace('analysis', { position, notation });
    const board = givenBoard(layout, fileName ? 'board' : 'code');
    const mode = openBoard(board);
    const tellNotation: ModeStarter = (context) => {
      if (notation) context.tell(readAs({ notation: notation.label }));
      return mode(context);
    };
    return client.play({ type: 'enter', mode: tellNotation });
  }

  async function openFiles(files: readonly File[]): Promise<void> {
    const [file] = files;
    // One byte past the limit is enough for the readers to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const holdsSeveral = isHistory(bytes) || isZip(bytes) || /\.(jsonl|evfs)$/i.test(file.name);
    if (files.length > 1 || holdsSeveral) client.panels.replace('scores', { files });
    else read(bytes, file.name);
  }

  // Another program's link may have parameters with the same names as ours, which mean other things.
  async function openText(): Promise<void> {
    const link = URL.canParse(pasted.trim()) ? new URL(pasted.trim()) : undefined;
    const isOurs = link?.origin === location.origin;
    if (!isOurs || !(await followLink(client, link.searchParams))) read(pasted);
  }

  useEffect(() => void (files && attempt(() => openFiles(files))), []);
  return (
    <>
      <Form onSubmit={openText}>
        <TextArea
          label={text.codeOrBoard()}
          note={text.codeOrBoardNote()}
          value={pasted}
          onChange={setPasted}
        />
        <Button label={text.open()} look="primary" />
      </Form>
      {questions}
      <div class="drop">
        <FileButton label={text.pickFile()} onPick={(files) => attempt(() => openFiles(files))} />
        <small>{format(text.dropNote())}</small>
      </div>
      <Problem error={error} />
    </>
  );
}
