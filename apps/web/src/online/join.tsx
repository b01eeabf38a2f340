import { listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import { raceStarted } from '@minesweeper/messages/online-errors';
import { title } from '@minesweeper/messages/race';
import { nameOf, type OnlineServer } from '@minesweeper/play/online';
import type { RaceView } from '@minesweeper/protocol';
import { boardTitle } from '@minesweeper/scores';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Form } from '../forms/attempt.tsx';
import { Button } from '../widgets/button.tsx';
import { enterRace } from './enter.ts';
import { useNameFields } from './name-fields.tsx';

/** What a race's link opens. */
export default function Join({
  client,
  server,
  view,
}: ClientProps & { server: OnlineServer; view: RaceView }): VNode {
  const { code, state, settings, standings } = view;
  const [fields, asPlayer] = useNameFields(client, server, true);
  const isOpen = state === 'waiting';
  return (
    <Form onSubmit={() => asPlayer((player) => enterRace(client, player, code))}>
      <h3>{format(title({ code, board: boardTitle(settings) }))}</h3>
      {standings.length > 0 && (
        <p>{format(text.seatedAre({ names: listOf(standings.map(nameOf)) }))}</p>
      )}
      {!isOpen && <p>{format(raceStarted())}</p>}
      {fields}
      <div class="actions">
        <Button label={text.join()} look={isOpen ? 'primary' : undefined} />
        <Button
          label={text.watch()}
          look={isOpen ? undefined : 'primary'}
          onClick={() => enterRace(client, server, code)}
        />
      </div>
    </Form>
  );
}
