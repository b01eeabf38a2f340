// Rolls the public entry's declarations into one file, since the workspace packages are not shipped.
import { readFileSync } from 'node:fs';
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
  input: path('src/index.ts'),
  plugins: [dts({ tsconfig: path('tsconfig.json'), compilerOptions: { paths } })],
});
await bundle.write({ file: path('../../dist/types/index.d.ts'), format: 'es' });
