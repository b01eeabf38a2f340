// Installs the package as its users do. That takes a minute and the network, so only CI does it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { repositoryRoot, scratchFolder } from '@minesweeper/testing';
import { beforeAll, describe, expect, it } from 'vitest';

// Without what npm, pnpm and turbo add, a child sees the machine as a user's shell does.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cache|proxy|https))|pnpm_|MINESWEEPER_|NODE_PATH|INIT_CWD)/i.test(
          name,
        ),
    ),
  ),
  MINESWEEPER_HOME: scratchFolder(),
};

const run = (cwd: string, [command, ...args]: string[], input = '') =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

const sources = {
  // `prepare` is told to rest, since it would rebuild `dist` under the other tests.
  tarball(folder: string) {
    const pack = [
      'env',
      'MINESWEEPER_SETTING_UP=1',
      'npm',
      'pack',
      '--silent',
      '--pack-destination',
      folder,
    ];
    return join(folder, run(repositoryRoot, pack).trim());
  },
  // A repository of its own, so that changes are tested before they are committed.
  'git URL'() {
    const copy = scratchFolder();
    const ignored = /^(node_modules|dist|\.git|\.tools|\.turbo)$/;
    cpSync(repositoryRoot, copy, {
      recursive: true,
      filter: (path) => !ignored.test(basename(path)),
    });
    run(copy, ['git', 'init']);
    run(copy, ['git', 'add', '.']);
    run(copy, [
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@localhost',
      'commit',
      '-m',
      'Test',
    ]);
    return `git+${pathToFileURL(copy).href}`;
  },
};

const LIBRARY_USER = `
import { Command, Game, Grid, Player, type BoardView, type GameResult } from 'minesweeper';
import { openNodeStore } from 'minesweeper/node';
import type { Session, Store } from 'minesweeper/play';
import type { Seat } from 'minesweeper/testing';
export type Entries = [Seat, Session['state']['settings']['noGuess']];
export const openStore: () => Promise<Store> = openNodeStore;
class Corner extends Player {
  nextCommand(view: BoardView): Command {
    return Command.open(view.width - 1, view.height - 1);
  }
}
const result: GameResult = await new Game(Grid.fromMines(4, 4, [{ x: 0, y: 0 }]), new Corner()).play();
// @ts-expect-error The types are real.
const wrong: string = result.won;
console.log(wrong);
`;

describe.runIf(process.env.MINESWEEPER_TEST_INSTALL).each(Object.entries(sources))(
  'installed from a %s',
  (_, source) => {
    const folder = scratchFolder();
    const command = join(folder, 'node_modules', '.bin', 'minesweeper');

    beforeAll(() => {
      writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
      run(folder, ['npm', 'install', '--no-audit', source(folder)]);
    }, 400_000);

    it('plays, with the coach on its worker thread', () => {
      expect(run(folder, [command, '--no-guess'], 'D4\nquit\n')).toContain('Clicks 1');
    });

    it('has a typed library entry', () => {
      writeFileSync(join(folder, 'user.ts'), LIBRARY_USER);
      run(folder, [
        join(repositoryRoot, 'node_modules/.bin/tsc'),
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2022',
        'user.ts',
      ]);
      expect(run(folder, ['node', 'user.js'])).toBe('true\n');
    });

    it('runs the example front end, which keeps the Player contract', () => {
      cpSync(join(repositoryRoot, 'examples'), join(folder, 'examples'), { recursive: true });
      const test = ['node', '--test', '--test-reporter=tap', 'examples/chat-front-end.test.js'];
      expect(run(folder, test)).toMatch(/# pass 2\n# fail 0/);
      expect(run(folder, ['node', 'examples/chat-front-end.js'], 'A1\nscores\n')).toContain(
        'mines left',
      );
    });

    it('has a typed custom element, which a Vite project can build and serve', () => {
      const check = join(repositoryRoot, 'apps/web/test/rig/vite-project.ts');
      cpSync(join(repositoryRoot, 'examples/embedding'), join(folder, 'blog'), { recursive: true });
      const tool = (name: string) => join(repositoryRoot, 'node_modules/.bin', name);
      run(folder, [tool('tsc'), '--strict', '--noEmit', '--module', 'preserve', 'blog/main.ts']);
      run(folder, ['node', '--input-type=module', '-e', "import 'minesweeper/element'"]);
      const played = run(folder, [tool('tsx'), check, join(folder, 'blog')]);
      expect(played).toBe('built: You opened E5.\ndevelopment: You opened E5.\n');
    }, 200_000);

    it('runs the arena on its thread pool', () => {
      expect(
        JSON.parse(run(folder, [command, 'arena', '--games', '20', '--threads', '2', '--json'])),
      ).toMatchObject({ games: 20, faults: 0 });
    });

    it('draws the full-screen game', async () => {
      const tmux = (...args: string[]) =>
        run(folder, ['tmux', '-S', join(folder, 'tmux'), ...args]);
      tmux('new-session', '-d', '-x', '80', '-y', '24', command, 'tui', '--preset', 'expert');
      try {
        await expect
          .poll(() => tmux('capture-pane', '-p'), { timeout: 60_000 })
          .toMatch(/Expert[^]*16/);
      } finally {
        tmux('kill-server');
      }
    });

    it('serves the web client', async () => {
      const server = spawn(command, ['web', '--port', '0', '--no-open'], { env });
      try {
        const [url] = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]))!;
        expect(await (await fetch(url)).text()).toContain('<title>Minesweeper');
      } finally {
        server.kill();
      }
    });
  },
);
