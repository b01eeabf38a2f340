import * as text from '@minesweeper/messages/web-panels';
import { savesOnOffer } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { Button } from '../widgets/button.tsx';

/** Every unfinished game, from this tab or any other, newest first. */
export default function Saves({ client }: ClientProps): VNode {
  const { value: saves, error } = useLoaded(() => savesOnOffer(client.store));
  return (
    <>
      {saves && <p>{format(saves.length > 0 ? text.savesNote() : text.noSaves())}</p>}
      {saves?.map(({ key, label }) => (
        <Button label={label} look="card" onClick={() => client.play({ type: 'restore', key })} />
      ))}
      <Problem error={error} />
    </>
  );
}
