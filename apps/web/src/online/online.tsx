import { specName } from '@minesweeper/core';
import { verbatim } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import * as titles from '@minesweeper/messages/online-titles';
import { boardOptions, OnlinePlayer, ROUND_OPTIONS, SEAT_OPTIONS } from '@minesweeper/play/online';
import { RANKED_LEVELS } from '@minesweeper/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { format } from '../client/language.ts';
import { Form, Problem, useAttempt, useLoaded } from '../forms/attempt.tsx';
import { Select, TextField } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { enterRace, enterRanked, suggestedName } from './enter.ts';
import { useNameFields } from './name-fields.tsx';
import { withServer, type ServerProps } from './with-server.tsx';

function PlayOnline({ client, server }: ServerProps): VNode {
  const [fields, asPlayer] = useNameFields(client, server);
  const [error, attempt] = useAttempt();
  const [boards] = useState(() => boardOptions(client.state.spec));
  const [board, setBoard] = useState(specName(client.state.spec));
  const [rounds, setRounds] = useState('1');
  const [seats, setSeats] = useState('0');
  const [code, setCode] = useState('');
  const { value: unfinished } = useLoaded(async () => {
    const name = await suggestedName(client);
    const account = name ? await server.findAccount(name) : undefined;
    return account && new OnlinePlayer(server, account).unfinishedRace();
  });

  const run = (act: (player: OnlinePlayer) => unknown) => (): Promise<void> =>
    attempt(() => asPlayer(act));
  const open = run((player) => {
    const [spec] = boards.find(([spec]) => specName(spec) === board) ?? boards[0];
    return enterRace(client, player, {
      ...spec,
      rounds: Number(rounds),
      seats: Number(seats) || undefined,
    });
  });
  const join = run(async (player) => enterRace(client, player, await server.findRace(code)));
  const goBack = unfinished ? run((player) => enterRace(client, player, unfinished)) : undefined;
  return (
    <div class="stack">
      <Form onSubmit={code ? join : (goBack ?? open)}>
        {fields}
        {/* In a form with several fields, Enter works only if there is a button to press. */}
        <input type="submit" hidden />
      </Form>
      <Problem error={error} />
      {unfinished && (
        <Button label={text.backToRace({ code: unfinished })} look="primary" onClick={goBack} />
      )}
      <Form onSubmit={open}>
        <h3>{format(text.newRace())}</h3>
        <Select
          label={text.board()}
          options={boards.map(([spec, label]) => [specName(spec), label])}
          value={board}
          onChange={setBoard}
        />
        <Select
          label={text.rounds()}
          options={ROUND_OPTIONS.map((count) => [`${count}`, verbatim(`${count}`)])}
          value={rounds}
          onChange={setRounds}
        />
        <Select
          label={text.seats()}
          options={SEAT_OPTIONS.map(([count, label]) => [`${count}`, label])}
          value={seats}
          onChange={setSeats}
        />
        <Button label={text.openRace()} look="primary" icon={ICONS.flag} />
      </Form>
      <Form onSubmit={join}>
        <h3>{format(titles.joinHeading())}</h3>
        <div class="copyable">
          <TextField label={text.codeOrLink()} value={code} onChange={setCode} longest={500} />
          <Button label={text.join()} disabled={!code} />
        </div>
      </Form>
      <h3>{format(text.ranked())}</h3>
      <div class="cards">
        {RANKED_LEVELS.map((level) => (
          <Button
            label={text.level({ level })}
            onClick={run((player) => enterRanked(client, player, level))}
          />
        ))}
      </div>
    </div>
  );
}

export default withServer(PlayOnline);
