import type { GameRecord } from '@minesweeper/core';
import { convert } from '@minesweeper/formats/write';
import { joined, verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/web-scores';
import { gameRecord } from '@minesweeper/messages/writing';
import { noteShown } from '@minesweeper/play';
import { replayName } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useAttempt } from '../forms/attempt.tsx';
import { Button } from '../widgets/button.tsx';
import { download } from '../widgets/download.ts';

const FORMATS = [
  ['evf', () => verbatim('EVF'), text.evfNote],
  ['rawvf', () => verbatim('RAWVF'), text.rawvfNote],
  ['record', gameRecord, text.recordNote],
] as const;

/** Saves a game as a file, and says what the chosen format could not hold. */
export default function SaveReplay({
  client,
  record,
}: ClientProps & { record: GameRecord }): VNode {
  const [error, attempt] = useAttempt();
  const [said, setSaid] = useState<readonly Message[]>([]);
  const save = (target: (typeof FORMATS)[number][0]): void => {
    setSaid([]);
    const { bytes, extension, warnings } = convert({ record }, target);
    const file = `${replayName(record)}.${extension}`;
    void noteShown(client.store, record, client.state.player);
    download(new File([new Uint8Array(bytes)], file));
    setSaid([text.saved({ file }), ...warnings]);
  };
  return (
    <>
      {FORMATS.map(([target, title, note]) => (
        <Button label={title()} look="card" onClick={() => attempt(() => save(target))}>
          <small>{format(note())}</small>
        </Button>
      ))}
      <p role="status">{format(joined(said))}</p>
      <Problem error={error} />
    </>
  );
}
