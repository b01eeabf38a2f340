// Bundles the command, the workers and the library into the root `dist`, beside the web client.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtCatalogues } from '@minesweeper/messages/catalogues';
import { build } from 'rolldown';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const dist = path('../../dist');
const { version, dependencies } = JSON.parse(readFileSync(path('../../package.json'), 'utf8'));

// The package depends on valibot only because its declarations name valibot's types.
const external = Object.keys(dependencies).filter((name) => name !== 'valibot');
const isExternal = (id) => external.some((name) => id === name || id.startsWith(`${name}/`));
const common = { cwd: path('.'), platform: 'node', external: isExternal };

mkdirSync(dist, { recursive: true });
// The declarations are another task's output.
for (const name of readdirSync(dist).filter((name) => name !== 'types')) {
  rmSync(join(dist, name), { recursive: true });
}

// These share chunks, so a bot that imports the library gets the very classes that the arena uses.
// Any code finds `src/workers/NAME.ts` at `new URL('NAME-worker.js', import.meta.url)`.
const workers = readdirSync(path('src/workers')).map((file) => [
  `${basename(file, '.ts')}-worker`,
  `src/workers/${file}`,
]);
const entries = ['index', 'play', 'node', 'testing'].map((name) => [
  name,
  `../../packages/library/src/${name}.ts`,
]);
const { output } = await build({
  ...common,
  input: Object.fromEntries([...entries, ...workers]),
  transform: { target: 'node20' },
  output: { dir: dist, format: 'esm' },
});

// `arena merge` refuses shards from different builds, whose bots may play differently.
const chunks = output.map((chunk) => chunk.code ?? '').sort();
const buildHash = createHash('sha256').update(chunks.join('\n')).digest('hex').slice(0, 16);

// CommonJS, which is what the command's released file name says, and which Node starts sooner.
await build({
  ...common,
  input: { minesweeper: 'src/minesweeper.ts' },
  transform: {
    target: 'node20',
    define: { PACKAGE_VERSION: JSON.stringify(version), BUILD_HASH: JSON.stringify(buildHash) },
  },
  output: {
    dir: dist,
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    minify: { mangle: false },
  },
});
chmodSync(join(dist, 'minesweeper.cjs'), 0o755);

mkdirSync(join(dist, 'locales'));
for (const [tag, json] of builtCatalogues()) writeFileSync(join(dist, `locales/${tag}.json`), json);

cpSync(path('starters'), join(dist, 'starters'), { recursive: true });
cpSync(path('../web/dist'), join(dist, 'web'), { recursive: true });

const manual = execFileSync(process.execPath, [join(dist, 'minesweeper.cjs'), 'man']);
writeFileSync(join(dist, 'minesweeper.6'), manual);
