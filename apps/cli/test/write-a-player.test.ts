import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtCommand, repositoryRoot, scratchFolder } from '@minesweeper/testing';
import { botContract } from '@minesweeper/testing/contract';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';

const page = readFileSync(join(repositoryRoot, 'docs', 'write-a-player.md'), 'utf8');

// A project that has the package installed, and a copy of the bots' sources.
const folder = scratchFolder();
const at = (...path: string[]) => join(folder, ...path);
mkdirSync(at('node_modules', '.bin'), { recursive: true });
symlinkSync(repositoryRoot, at('node_modules', 'minesweeper'));
symlinkSync(builtCommand, at('node_modules', '.bin', 'minesweeper'));
cpSync(join(repositoryRoot, 'packages', 'bots', 'src'), at('packages', 'bots', 'src'), {
  recursive: true,
});

for (const [, file, source] of page.matchAll(/ as\s`([^`]+)`:\n\n```\w+\n(.*?)```/gs)) {
  writeFileSync(at(file), source);
}

/** Makes the page's change to the registry, and bundles the new bot as a module named `timid`. */
async function registerTimid() {
  const registry = at('packages', 'bots', 'src', 'registry.ts');
  const [, importLine, entry] = /```ts\n(import .*)\n\n(.* bot\(.*)\n```/.exec(page)!;
  const source = readFileSync(registry, 'utf8');
  // A reader who has followed the page has made the change already.
  if (!source.includes(importLine)) {
    writeFileSync(registry, `${importLine}\n${source.replace(/const BOTS\b.*\n/, `$&${entry}\n`)}`);
  }
  const contents = `import { createBot } from ${JSON.stringify(registry)};
    export default createBot('timid');`;
  buildSync({
    stdin: { contents, resolveDir: folder },
    nodePaths: [join(repositoryRoot, 'packages', 'bots', 'node_modules')],
    bundle: true,
    format: 'esm',
    outfile: at('timid.mjs'),
  });
  symlinkSync(at('timid.mjs'), at('timid'));
  return (await import(pathToFileURL(at('timid.mjs')).href)).default;
}

const timid = await registerTimid();
it("the guide's bot keeps the Player contract", () => botContract('Timid', () => timid));

// Watching needs a terminal, and a person to end it.
const commands = [...page.matchAll(/```sh\n(.*?)\n```/gs)]
  .flatMap(([, block]) => block.split('\n'))
  .filter((command) => !command.includes('--watch'));

const row = (bot: string, wins: string) => `^${bot} +${wins} .* ms +0$`;
const outputs = [
  '^Wrote .*starter.ts',
  '(#|ℹ) pass 3$',
  'is ready for the arena',
  row('starter/starter.ts', '[1-9]\\d*'),
  row('timid', '[1-9]\\d*'),
  row('my-bot.mjs', '[1-9]\\d+'),
  '^Won \\d\\d of 100',
  row('my_bot.py', '\\d+'),
  '^Z9 is off the board[^]*^You won',
];

describe('the guide to writing a Player', () => {
  it('has an expected output for each of its commands', () => {
    expect(commands).toHaveLength(outputs.length);
  });

  it.each(commands.map((command, i) => [command, outputs[i]]))('runs %s', (command, output) => {
    const PATH = [at('node_modules', '.bin'), process.env.PATH].join(delimiter);
    const env = { ...process.env, PATH, MINESWEEPER_HOME: at('home') };
    const run = spawnSync(command, { shell: true, cwd: folder, env, encoding: 'utf8' });
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(run.stdout).toMatch(new RegExp(output, 'm'));
  });
});
