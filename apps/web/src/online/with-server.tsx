import { connecting } from '@minesweeper/messages/online';
import type { OnlineServer } from '@minesweeper/play/online';
import type { FunctionComponent, VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { openServer } from './enter.ts';

export interface ServerProps extends ClientProps {
  readonly server: OnlineServer;
}

/** Makes a panel that shows its contents once the server has answered, or else why it has not. */
export function withServer(
  Contents: FunctionComponent<ServerProps>,
): FunctionComponent<ClientProps> {
  return ({ client }): VNode => {
    const { value: server, error } = useLoaded(() => openServer(client));
    if (server) return <Contents client={client} server={server} />;
    return error ? <Problem error={error} /> : <p>{format(connecting())}</p>;
  };
}
