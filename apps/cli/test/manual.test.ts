// Runs the manual's commands and code. The guide to writing a Player has a test of its own.
import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
  existsSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { convert } from '@minesweeper/formats/write';
import { builtCommand, referenceGame, repositoryRoot, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';

const docs = readdirSync(join(repositoryRoot, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CONTRIBUTING.md', ...docs.map((name) => join('docs', name))];
const replay = convert({ record: await referenceGame() }, 'evf').bytes;
const hasParallel = spawnSync('parallel', ['--version']).status === 0;

/** A reader's folder: the package is installed, and they have some replays. */
function readersFolder() {
  const folder = scratchFolder();
  for (const name of ['node_modules/.bin', 'replays'])
    mkdirSync(join(folder, name), { recursive: true });
  symlinkSync(repositoryRoot, join(folder, 'node_modules/minesweeper'));
  symlinkSync(builtCommand, join(folder, 'node_modules/.bin/minesweeper'));
  for (const name of ['best.evf', 'replays/first.evf']) writeFileSync(join(folder, name), replay);
  const PATH = [join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  return {
    cwd: folder,
    env: { ...process.env, PATH, HOME: folder, MINESWEEPER_HOME: join(folder, 'data') },
    encoding: 'utf8' as const,
  };
}

describe.each(pages)('%s', (page) => {
  const text = readFileSync(join(repositoryRoot, page), 'utf8');
  const blocks = (language: string) =>
    page.endsWith('write-a-player.md')
      ? []
      : [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 'gs'))].map(
          ([, block]) => block,
        );

  it('links only to files that exist', () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(
      targets.filter((target) => !existsSync(join(repositoryRoot, dirname(page), target))),
    ).toEqual([]);
  });

  // The full-screen game and the server run until a person ends them; their own tests start them.
  const commands = blocks('sh')
    .flatMap((block) => block.split('\n'))
    .filter((line) => /(^|\| |^parallel )minesweeper\b(?! (tui|web))/.test(line));
  if (commands.length > 0) {
    it('has commands that work', ({ skip }) => {
      skip(
        !hasParallel && commands.some((line) => line.startsWith('parallel')),
        'GNU parallel is not installed',
      );
      const options = readersFolder();
      for (const command of commands) {
        const { status, stderr } = spawnSync(command.replace(/--games \d+/, '--games 8'), {
          ...options,
          shell: true,
          input: '',
        });
        expect(status, `${command}\n${stderr}`).toBe(0);
      }
    });
  }

  it.each(blocks('js'))('has code that runs (%#)', (code) => {
    const run = spawnSync(process.execPath, ['--input-type=module', '-e', code], readersFolder());
    expect(run).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.not.stringContaining('undefined'),
    });
  });
});
