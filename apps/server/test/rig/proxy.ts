import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A bad link to a server on this machine. It also keeps every byte that the server sends. */
export async function startProxy(targetUrl: string, { delayMs = 0, port = 0 } = {}) {
  const sockets = new Set<Socket>();
  const received: Buffer[] = [];
  const pass = (from: Socket, to: Socket): void => {
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => setTimeout(() => to.write(chunk), delayMs));
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      setTimeout(() => to.destroy(), delayMs + 5);
    });
  };
  const server = createServer((client) => {
    if (proxy.isDown) return void client.destroy();
    const upstream = connect(Number(new URL(proxy.target).port), '127.0.0.1');
    upstream.on('data', (chunk) => received.push(chunk));
    pass(client, upstream);
    pass(upstream, client);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** Where new connections go, as behind a load balancer. */
    target: targetUrl,
    /** Turns new connections away. */
    isDown: false,
    received: () => Buffer.concat(received),
    /** Breaks every connection, and loses what was on its way. */
    drop(): void {
      for (const socket of sockets) socket.destroy();
    },
    close(): void {
      server.close();
      proxy.drop();
    },
  };
  return proxy;
}
