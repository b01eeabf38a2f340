// Bundles the command, the workers and the library into the root `dist`, beside the web client.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const dist = path('../../dist');
const { version, dependencies } = JSON.parse(readFileSync(path('../../package.json'), 'utf8'));

const common = { cwd: path('.'), platform: 'node', external: Object.keys(dependencies) };

mkdirSync(dist, { recursive: true });
// The declarations are another task's output.
for (const name of readdirSync(dist).filter((name) => name !== 'types')) {
  rmSync(join(dist, name), { recursive: true });
}

// CommonJS, because the ES module loader alone would take half of the time allowed for start-up.
await build({
  ...common,
  input: { minesweeper: 'src/minesweeper.ts' },
  transform: { target: 'node20', define: { PACKAGE_VERSION: JSON.stringify(version) } },
  output: {
    dir: dist,
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    // A file costs as much to load as 10 kB of code, so what every game needs is in two.
    codeSplitting: {
      groups: [
        { name: 'core', test: /packages.core.src/ },
        { name: 'game', test: /play.src.session.session\.ts|cli.src.game.|play.src.node.index/ },
      ],
    },
    minify: { mangle: false },
  },
});
chmodSync(join(dist, 'minesweeper.cjs'), 0o755);

// These share chunks, so a bot that imports the library gets the very classes that the arena uses.
// Any code finds `src/workers/NAME.ts` at `new URL('NAME-worker.js', import.meta.url)`.
const workers = readdirSync(path('src/workers')).map((file) => [
  `${basename(file, '.ts')}-worker`,
  `src/workers/${file}`,
]);
await build({
  ...common,
  input: { index: '@minesweeper/library', ...Object.fromEntries(workers) },
  transform: { target: 'node20' },
  output: { dir: dist, format: 'esm' },
});

cpSync(path('../web/dist'), join(dist, 'web'), { recursive: true });
