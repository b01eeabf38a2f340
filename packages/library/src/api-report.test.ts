import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// A released name stays. After adding to the entry, run `pnpm api` and commit the new report.
it('the public entry is what the API report says', async () => {
  const built = readFileSync(new URL('../../../dist/types/index.d.ts', import.meta.url), 'utf8');
  const declarations = built.replace(/^ *\/\*\*[^]*?\*\/\n/gm, '');
  const exportsOnePerLine = declarations.replace(/^export .*/gm, (line) =>
    line.replaceAll(', ', ',\n  '),
  );
  await expect(exportsOnePerLine).toMatchFileSnapshot('../api-report.txt');
});
