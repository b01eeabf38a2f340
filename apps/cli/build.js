// Bundles the command, the library and the workers into the root `dist`. They share chunks, so a
// bot that imports the library gets the very classes that the command uses.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const dist = path('../../dist');
const { version, dependencies } = JSON.parse(readFileSync(path('../../package.json'), 'utf8'));

// Every file lands directly in `dist`, so any code finds `src/workers/NAME.ts` at
// `new URL('NAME-worker.js', import.meta.url)`.
const workers = existsSync(path('src/workers')) ? readdirSync(path('src/workers')) : [];
const entryPoints = {
  minesweeper: 'src/minesweeper.ts',
  index: '@minesweeper/library',
  ...Object.fromEntries(
    workers.map((file) => [`${basename(file, '.ts')}-worker`, `src/workers/${file}`]),
  ),
};

mkdirSync(dist, { recursive: true });
// The declarations are another task's output.
for (const name of readdirSync(dist).filter((name) => name !== 'types')) {
  rmSync(join(dist, name), { recursive: true });
}

await build({
  absWorkingDir: path('.'),
  entryPoints,
  outdir: dist,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
  define: { PACKAGE_VERSION: JSON.stringify(version) },
  // Bundled CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'const require = (name) => process.getBuiltinModule(name);',
  },
  logLevel: 'warning',
  logOverride: { 'empty-glob': 'silent' },
});
chmodSync(join(dist, 'minesweeper.js'), 0o755);
if (existsSync(path('../web/dist')))
  cpSync(path('../web/dist'), join(dist, 'web'), { recursive: true });
