// Rolls the public entry's declarations into one file, since the workspace packages are not shipped.
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const bundle = await rollup({
  input: path('src/index.ts'),
  plugins: [dts({ respectExternal: true, tsconfig: path('tsconfig.json') })],
});
await bundle.write({ file: path('../../dist/types/index.d.ts'), format: 'es' });
