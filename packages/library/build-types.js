// Bundles the public entries' declarations, since the workspace packages are not shipped.
import { readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const manifest = (folder) => JSON.parse(readFileSync(path(`${folder}/package.json`), 'utf8'));

// Reached through node_modules, each source file would get a compiler of its own, and memory runs out.
const paths = Object.fromEntries(
  Object.keys(manifest('.').dependencies).flatMap((name) => {
    const folder = name.replace('@minesweeper', '..');
    return Object.entries(manifest(folder).exports).map(([entry, file]) => [
      name + entry.slice(1),
      [path(`${folder}/${file}`)],
    ]);
  }),
);

const bundle = await rollup({
  input: Object.values(manifest('.').exports).map(path),
  plugins: [dts({ tsconfig: path('tsconfig.json'), compilerOptions: { paths } })],
});
const dir = path('../../dist/types');
rmSync(dir, { recursive: true, force: true });
await bundle.write({ dir, format: 'es', chunkFileNames: 'shared/[name].d.ts' });
