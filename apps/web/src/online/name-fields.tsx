import * as text from '@minesweeper/messages/online';
import type { OnlinePlayer, OnlineServer } from '@minesweeper/play/online';
import { isRefused } from '@minesweeper/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../client/client.ts';
import { TextField } from '../forms/fields.tsx';
import { signIn, suggestedName } from './enter.ts';

/** Signs in and then acts. A second press meanwhile does nothing, so nobody signs up twice. */
export type AsPlayer = (act: (player: OnlinePlayer) => unknown) => Promise<void>;

/** The name, and the join key or a code only once the server's answer has shown a need for one. */
export function useNameFields(
  client: Client,
  server: OnlineServer,
  takesFocus = false,
): [fields: VNode, asPlayer: AsPlayer] {
  const [name, setName] = useState<string>();
  const [joinKey, setJoinKey] = useState<string>();
  const [code, setCode] = useState<string>();
  const isBusy = useRef(false);
  useEffect(
    () => void suggestedName(client).then((usual) => setName((typed) => typed ?? usual)),
    [],
  );

  const asPlayer: AsPlayer = async (act) => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      server.joinKey = joinKey?.trim() || server.joinKey;
      const wanted = code
        ? (await server.redeem(code)).name
        : (name ?? (await suggestedName(client)));
      setCode(undefined);
      setName(wanted);
      await act(await signIn(client, server, wanted));
    } catch (error) {
      if (isRefused(error, 'key-needed')) setJoinKey(joinKey ?? '');
      if (isRefused(error, 'name-taken')) setCode('');
      throw error;
    } finally {
      isBusy.current = false;
    }
  };
  const fields = (
    <>
      <TextField
        label={text.name()}
        value={name ?? ''}
        onChange={setName}
        takesFocus={takesFocus}
      />
      {joinKey !== undefined && (
        <TextField label={text.joinKey()} value={joinKey} onChange={setJoinKey} longest={500} />
      )}
      {code !== undefined && <TextField label={text.haveCode()} value={code} onChange={setCode} />}
    </>
  );
  return [fields, asPlayer];
}
