import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { serveClient } from './serve.ts';

async function serve() {
  const outside = scratchFolder();
  const folder = join(outside, 'web');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), 'the page');
  writeFileSync(join(folder, 'sw.js'), 'the worker');
  writeFileSync(join(outside, 'neighbour.txt'), 'not the client’s');
  const server = await serveClient(folder, 0);
  onTestFinished(server.close);
  // Unlike fetch, this sends the path as it is given.
  const ask = (path: string, method = 'GET') =>
    new Promise<IncomingMessage>((resolve, reject) => {
      request(server.url, { path, method }, (response) => resolve(response.resume()))
        .on('error', reject)
        .end();
    });
  return { folder, url: server.url, ask };
}

it('serves the client on the loopback address, with its policy', async () => {
  const { url, ask } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(`${url}?preset=expert`)).text()).toBe('the page');
  expect((await ask('/sw.js')).headers).toMatchObject({
    'content-type': expect.stringContaining('text/javascript'),
    'content-security-policy': expect.stringContaining("default-src 'self'"),
    'cache-control': 'no-cache',
  });
});

it('serves nothing else, and outlives odd requests', async () => {
  const { ask } = await serve();
  for (const path of [
    ...['/../neighbour.txt', '/%2e%2e/neighbour.txt', '/..%2fneighbour.txt', '/..\\neighbour.txt'],
    ...['/%', '/%00', '/missing', '/constructor', '/__proto__'],
  ])
    expect([path, (await ask(path)).statusCode]).toEqual([path, 404]);
  expect((await ask('/', 'POST')).statusCode).toBe(405);
  expect((await ask('/')).statusCode).toBe(200);
});

it('answers a request for an impossible range with the whole file', async () => {
  const { url } = await serve();
  const response = await fetch(url, { headers: { Range: 'bytes=5-2' } });
  expect(await response.text()).toBe('the page');
});

it.runIf(existsSync('/proc/self/fd'))(
  'closes the file of a download that is broken off',
  async () => {
    const { folder, url } = await serve();
    writeFileSync(join(folder, 'large.js'), Buffer.alloc(20_000_000));
    const openCopies = () =>
      readdirSync('/proc/self/fd').filter((fd) => {
        const link = `/proc/self/fd/${fd}`;
        return existsSync(link) && readlinkSync(link).endsWith('large.js');
      });
    for (let i = 0; i < 30; i++) {
      const download = request(`${url}large.js`).on('error', () => {});
      // Half are broken off before the answer has begun, and half within it.
      await once(download.end(), i % 2 ? 'response' : 'finish');
      download.destroy();
    }
    await vi.waitFor(() => expect(openCopies()).toEqual([]), 60_000);
    expect((await fetch(url)).status).toBe(200);
  },
);

it('names a busy port and a missing build', async () => {
  const { folder, url } = await serve();
  const port = Number(new URL(url).port);
  await expect(serveClient(folder, port)).rejects.toThrow(`Port ${port} is in use`);
  await expect(serveClient(scratchFolder(), 0)).rejects.toThrow('The web client is missing');
});
