import {
  handshakeSchema,
  MAX_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  Refused,
} from '@minesweeper/protocol';
import { Server, type Socket } from 'socket.io';
import { playerWithToken } from '../players/accounts.ts';
import { addressOf, isOwnOrigin } from './callers.ts';
import { serveSocket, type Caller } from './client-socket.ts';
import { parseRequest, type Gateway } from './gateway.ts';
import type { RaceRooms } from './race-rooms.ts';

const MAX_SOCKETS_PER_ADDRESS = 300;

export function createSocketServer(): Server {
  return new Server({
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: 10_000,
    // Both sides notice a dead link within the sum of these.
    pingInterval: 5000,
    pingTimeout: 10_000,
  });
}

export function acceptSockets(io: Server, gateway: Gateway, rooms: RaceRooms): void {
  const { services, limits, monitor, publicUrl, proxies = 0 } = gateway;
  const openByAddress = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const open = (openByAddress.get(address) ?? 0) + change;
    if (open > 0) openByAddress.set(address, open);
    else openByAddress.delete(address);
  };

  async function admit({ request, handshake }: Socket): Promise<Caller> {
    const address = addressOf(request, proxies);
    await limits.spend('connections', address);
    if ((openByAddress.get(address) ?? 0) >= MAX_SOCKETS_PER_ADDRESS) throw new Refused('too-fast');
    if (!isOwnOrigin(request, publicUrl)) throw new Refused('foreign-origin');
    // The version comes first, since the rest of another version's handshake may differ.
    const { protocol } = handshake.auth as { protocol?: unknown };
    if (typeof protocol === 'number' && protocol !== PROTOCOL_VERSION) {
      throw new Refused(protocol < PROTOCOL_VERSION ? 'client-too-old' : 'server-too-old');
    }
    const { token, bot } = parseRequest(handshakeSchema, handshake.auth);
    if (token) await playerWithToken(services.db, token);
    return { address, token, bot };
  }

  io.use((socket, next) => {
    admit(socket).then(
      (caller) => {
        socket.data = caller;
        next();
      },
      (error: unknown) => {
        const refusal = monitor.refusalFor(error);
        next(Object.assign(new Error(refusal.message), { data: refusal.toJSON() }));
      },
    );
  });
  io.on('connection', (socket) => {
    const caller = socket.data as Caller;
    count(caller.address, 1);
    socket.on('disconnect', () => count(caller.address, -1));
    serveSocket(socket, caller, gateway, rooms);
  });
}
