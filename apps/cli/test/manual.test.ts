// Runs the manual's commands and code, and follows its links. A block marked `sh` or `js` is run, and
// one marked `shell` is not. The guide to writing a Player has a test of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { convert } from '@minesweeper/formats/write';
import { builtCommand, referenceGame, repositoryRoot, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it, onTestFinished } from 'vitest';

const read = (page: string) => readFileSync(join(repositoryRoot, page), 'utf8');
const found = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, part]) => part);
const withoutBlocks = (text: string) => text.replace(/^```.*?^```/gms, '');

const docs = readdirSync(join(repositoryRoot, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const pages = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...docs];
const replay = convert({ record: await referenceGame() }, 'evf').bytes;
const hasParallel = spawnSync('parallel', ['--version']).status === 0;

const SERVER_IN_MANUAL = 'http://127.0.0.1:16464';
// These run until a person ends them. Their own tests start them.
const ENDLESS = /minesweeper (tui|web|serve(?! backup))\b/;

/** A reader's folder: the package is installed, and they have some replays and a stored game. */
function readersFolder() {
  const folder = scratchFolder();
  for (const name of ['node_modules/.bin', 'replays'])
    mkdirSync(join(folder, name), { recursive: true });
  symlinkSync(repositoryRoot, join(folder, 'node_modules/minesweeper'));
  symlinkSync(builtCommand, join(folder, 'node_modules/.bin/minesweeper'));
  symlinkSync(
    join(repositoryRoot, 'apps/server/node_modules/socket.io-client'),
    join(folder, 'node_modules/socket.io-client'),
  );
  for (const name of ['best.evf', 'replays/first.evf']) writeFileSync(join(folder, name), replay);
  const PATH = [join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  return {
    cwd: folder,
    env: { ...process.env, PATH, HOME: folder, MINESWEEPER_HOME: join(folder, 'data') },
    encoding: 'utf8' as const,
    timeout: 120_000,
  };
}

/** Sets up what an example takes for granted, and points it to a server of this test's own. */
async function prepare(example: string) {
  const options = readersFolder();
  if (/\blast\b/.test(example))
    spawnSync(process.execPath, [builtCommand, '--seed', 'demo'], { ...options, input: 'd4 b3\n' });
  if (!example.includes(SERVER_IN_MANUAL) && !example.includes('serve backup'))
    return { options, example };

  const server = spawn(process.execPath, [builtCommand, 'serve', '--port', '0'], {
    env: options.env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  const [address] = /http:\/\/[\d.:]+/.exec(String(await once(server.stdout, 'data')))!;
  return { options, example: example.replaceAll(SERVER_IN_MANUAL, address) };
}

/** The anchors that GitHub gives the headings of a page. */
function anchorsOf(page: string) {
  return found(withoutBlocks(read(page)), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(pages)('%s', (page) => {
  const text = read(page);
  const blocks = (language: string) =>
    page.endsWith('write-a-player.md')
      ? []
      : found(text, new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 'gs'));

  it('links only to files and headings that exist', () => {
    const links = found(withoutBlocks(text), /(?:\]\(|<img src=")(?!https?:)([^)"]+)/g);
    const broken = links.filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(join(repositoryRoot, target))) return true;
      return anchor !== undefined && !anchorsOf(target).includes(anchor);
    });
    expect(broken).toEqual([]);
  });

  const commands = blocks('sh')
    .flatMap((block) => block.split('\n'))
    .filter((line) => /(^|\| |^parallel )minesweeper\b/.test(line) && !ENDLESS.test(line));
  if (commands.length > 0) {
    it('has commands that work', async ({ skip }) => {
      skip(
        !hasParallel && commands.some((line) => line.startsWith('parallel')),
        'GNU parallel is not installed',
      );
      const { options, example } = await prepare(commands.join('\n'));
      for (const command of example.split('\n')) {
        const { status, stderr } = spawnSync(command.replace(/--games \d+/, '--games 8'), {
          ...options,
          shell: true,
          input: '',
        });
        expect(status, `${command}\n${stderr}`).toBe(0);
      }
    });
  }

  it.each(blocks('js'))('has code that runs (%#)', async (code) => {
    const { options, example } = await prepare(code);
    const run = spawnSync(process.execPath, ['--input-type=module', '-e', example], options);
    expect(run).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.not.stringContaining('undefined'),
    });
  });
});

describe('the manual as a whole', () => {
  const man = spawnSync(process.execPath, [builtCommand, 'man'], { encoding: 'utf8' })
    .stdout.replaceAll('\\-', '-')
    .replace(/\\f[BIRP]/g, '');

  it('lists every page in the README', () => {
    expect(docs.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  });

  it('lists the subcommands that there are', () => {
    const table = read('docs/command.md').split('## Subcommands')[1].split('\n## ')[0];
    expect(new Set(found(table, /^\| `(\w+)/gm))).toEqual(
      new Set(found(man, /^\.SS\s+"?minesweeper (\w+)/gm)),
    );
  });

  it('names every option of the command', () => {
    const options = (text: string) => new Set(found(text, /(--[a-z][a-z-]+)/g));
    const named = options(docs.map(read).join('\n'));
    expect([...options(man)].filter((option) => !named.has(option))).toEqual([]);
  });

  it('begins its changelog with the release that the command reports', () => {
    const { stdout } = spawnSync(process.execPath, [builtCommand, '--version']);
    expect(found(read('CHANGELOG.md'), /^## (.*)/gm)[0]).toBe(String(stdout).trim());
  });
});
