import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { builtCommand, runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, it, onTestFinished } from 'vitest';

async function startWeb(flags: string[], env: NodeJS.ProcessEnv = process.env) {
  const server = spawn(process.execPath, [builtCommand, 'web', '--port', '0', ...flags], { env });
  onTestFinished(() => void server.kill());
  let stderr = '';
  server.stderr.on('data', (chunk) => (stderr += chunk));
  const [url] = (await once(createInterface(server.stdout), 'line')) as [string];
  return { url, stderr: () => stderr };
}

it('prints its address, and serves the client but not the command beside it', async () => {
  const { url } = await startWeb(['--no-open']);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await (await fetch(url)).text();
  expect(page).toContain('<title>Minesweeper</title>');
  expect((await fetch(url + /assets\/[\w-]+\.js/.exec(page)![0])).status).toBe(200);
  expect((await fetch(`${url}..%2fminesweeper.cjs`)).status).toBe(404);
});

it('passes --lang on to the browser', async () => {
  const { url } = await startWeb(['--no-open', '--lang', 'de-AT']);
  expect(new URL(url).search).toBe('?lang=de');
});

// Only there does an empty PATH hide every browser.
it.runIf(process.platform === 'linux')('goes on serving when there is no browser', async () => {
  const { url, stderr } = await startWeb([], { PATH: scratchFolder() });
  await expect.poll(stderr, { timeout: 60_000 }).toContain('open the address yourself');
  expect((await fetch(url)).status).toBe(200);
});

it('says that a port is busy, and what to do', async () => {
  const { port } = new URL((await startWeb(['--no-open'])).url);
  const { status, stderr } = runCommand(['web', '--no-open', '--port', port]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^error: Port ${port} is in use.*--port.*\n$`));
});

it.each(['65536', '-1', 'http'])('refuses the port %s as bad usage', (port) => {
  const { status, stderr } = runCommand(['web', '--no-open', '--port', port]);
  expect(status).toBe(2);
  expect(stderr).toContain('The port is');
});
