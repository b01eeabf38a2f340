import { joined } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import { unnamed } from '@minesweeper/messages/scores';
import { gameCount } from '@minesweeper/messages/web-scores';
import { playerTitle, type KnownPlayer } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../client/client.ts';
import { useLoaded } from '../forms/attempt.tsx';
import { Choice } from './choice.tsx';
import { historyVersion } from './history-version.ts';

export interface PlayerChoice {
  /** False until the players are known. */
  readonly isReady: boolean;
  readonly players: readonly KnownPlayer[];
  /** Undefined for everyone. */
  readonly player: string | undefined;
  readonly choose: (player: string | undefined) => void;
}

/**
 * Whose games a screen is about. It begins with the current player's. Someone with no name or no
 * games gets the longest history, since the replays that they import are under the name in the files.
 */
export function usePlayerChoice(client: Client, start?: 'everyone'): PlayerChoice {
  const current = client.state.player;
  const [chosen, setChosen] = useState<{ player: string | undefined }>();
  const { value, error } = useLoaded(() => client.store.players(), [historyVersion.value]);
  const players = (value ?? []).filter(({ games }) => games > 0);
  const own = players.find(({ name }) => name !== '' && name === current);
  const longest = players.toSorted((a, b) => b.games - a.games).at(0);
  const usual = start ? undefined : (own ?? longest)?.name;
  return {
    isReady: value !== undefined || error !== undefined,
    players,
    player: chosen ? chosen.player : usual,
    choose: (player) => setChosen({ player }),
  };
}

export function PlayerSelect({ choice }: { choice: PlayerChoice }): VNode {
  return (
    <Choice
      label={unnamed()}
      options={[
        [undefined, archive.all()],
        ...choice.players.map(
          ({ name, games: count }) =>
            [name, joined([playerTitle(name), gameCount({ count })], 'comma')] as const,
        ),
      ]}
      value={choice.player}
      onChange={choice.choose}
    />
  );
}
