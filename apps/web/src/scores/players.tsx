import * as text from '@minesweeper/messages/web-scores';
import { renamePlayer } from '@minesweeper/play';
import {
  deletePlayerQuestion,
  playerName,
  playerTitle,
  renameQuestion,
  type KnownPlayer,
} from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Form, Problem, useLoaded } from '../forms/attempt.tsx';
import { useConfirmation } from '../forms/confirm.tsx';
import { TextField } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { changeHistory, historyVersion } from './history-version.ts';
import NameForm from './name.tsx';
import './scores.css';

/** Everyone who has played in this browser, to switch to, rename, merge or delete. */
export default function Players({ client }: ClientProps): VNode {
  const { store } = client;
  const current = client.state.player;
  const { value: known, error } = useLoaded(() => store.players(), [historyVersion.value, current]);
  const [renaming, setRenaming] = useState<{ from: string; to: string }>();
  const [confirmation, confirm] = useConfirmation();
  const isNew = known?.every(({ name }) => name !== current);
  const players = [...(isNew ? [{ name: current, games: 0 }] : []), ...(known ?? [])];
  const switchTo = (name: string): void => client.dispatch({ type: 'switch-player', name });

  const rename = (player: KnownPlayer, to: string): void =>
    confirm({
      title: text.rename(),
      question: renameQuestion(players, player, to),
      async goAhead() {
        await changeHistory(renamePlayer(store, player.name, to));
        if (player.name === current) switchTo(to);
        setRenaming(undefined);
      },
    });
  const remove = (player: KnownPlayer): void =>
    confirm({
      title: text.remove(),
      question: deletePlayerQuestion(player),
      async goAhead() {
        await changeHistory(store.deletePlayer(player.name));
        if (player.name === current) switchTo('');
      },
    });

  const row = (player: KnownPlayer): VNode => {
    const { name, games: count } = player;
    const title = playerTitle(name);
    const to = playerName(renaming?.to);
    return (
      <div class="player stack" key={name} role="group" aria-label={format(title)}>
        <p>
          <b>{format(title)}</b>
          <small>
            {format(name === current ? text.playingNow({ count }) : text.gameCount({ count }))}
          </small>
        </p>
        <div class="actions">
          <Button
            label={text.switchTo()}
            disabled={name === current}
            onClick={() => switchTo(name)}
          />
          <Button label={text.rename()} onClick={() => setRenaming({ from: name, to: '' })} />
          <Button label={text.remove()} icon={ICONS.remove} onClick={() => remove(player)} />
        </div>
        {renaming?.from === name && (
          <Form onSubmit={() => rename(player, to)}>
            <TextField
              label={text.newName({ name: title })}
              note={text.newNameNote()}
              takesFocus
              value={renaming.to}
              onChange={(to) => setRenaming({ from: name, to })}
            />
            <Button label={text.saveName()} disabled={!to || to === name} />
          </Form>
        )}
      </div>
    );
  };
  return (
    <>
      <NameForm client={client} staysOpen />
      {players.map(row)}
      <Problem error={error} />
      {confirmation}
    </>
  );
}
