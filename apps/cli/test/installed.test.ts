// Installs the package as its users do. That takes a minute and the network, so only CI does it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jsonLines, repositoryRoot, scratchFolder } from '@minesweeper/testing';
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

const tool = (name: string) => join(repositoryRoot, 'node_modules/.bin', name);
// Our declarations are checked, but not TypeScript's own, which would take most of the time.
const TSC = [tool('tsc'), '--strict', '--skipDefaultLibCheck'];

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
  gitUrl() {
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

/** Installs the package in a new project before the tests of this `describe`. */
function installFrom(source: (folder: string) => string) {
  const folder = scratchFolder();
  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(folder, ['npm', 'install', '--no-audit', source(folder)]);
  }, 400_000);
  return { folder, command: join(folder, 'node_modules', '.bin', 'minesweeper') };
}

describe.runIf(process.env.MINESWEEPER_TEST_INSTALL)('installed from a git URL', () => {
  const { folder, command } = installFrom(sources.gitUrl);

  // It is built as the tarball is, so what is in these files is tested only there.
  it('has built the library, its types, the web client and the manual page', () => {
    const installed = join(folder, 'node_modules', 'minesweeper');
    const manifest = readFileSync(join(installed, 'package.json'), 'utf8');
    const files = ['dist/web/index.html', ...manifest.match(/dist\/[^"]+/g)!];
    expect(files).toContain('dist/types/index.d.ts');
    expect(files.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
  });

  it('plays, with the coach on its worker thread', () => {
    expect(run(folder, [command, '--no-guess'], 'D4\nquit\n')).toContain('Clicks 1');
  });
});

describe.runIf(process.env.MINESWEEPER_TEST_INSTALL)('installed from a tarball', () => {
  const { folder, command } = installFrom(sources.tarball);

  it('plays, with the coach on its worker thread', () => {
    expect(run(folder, [command, '--no-guess'], 'D4\nquit\n')).toContain('Clicks 1');
  });

  it('has a typed library entry', () => {
    writeFileSync(join(folder, 'user.ts'), LIBRARY_USER);
    run(folder, [...TSC, '--module', 'nodenext', '--target', 'es2022', 'user.ts']);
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
    run(folder, [...TSC, '--noEmit', '--module', 'preserve', 'blog/main.ts']);
    run(folder, ['node', '--input-type=module', '-e', "import 'minesweeper/element'"]);
    const played = run(folder, [tool('tsx'), check, join(folder, 'blog')]);
    expect(played).toBe('built: You opened E5.\ndevelopment: You opened E5.\n');
  }, 200_000);

  it('runs the arena, with a bot in TypeScript', () => {
    run(folder, [command, 'bot', 'new', 'mine']);
    const words = 'arena --bot best --bot mine/mine.ts --games 20 --threads 1 --json';
    expect(jsonLines(run(folder, [command, ...words.split(' ')]))).toMatchObject(
      Array(2).fill({ games: 20, faults: 0 }),
    );
  });

  it('draws the full-screen game', async () => {
    const tmux = (...args: string[]) => run(folder, ['tmux', '-S', join(folder, 'tmux'), ...args]);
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
});
