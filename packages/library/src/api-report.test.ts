import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const folder = new URL('../../../dist/types/', import.meta.url);

// A released name stays. After adding to an entry, run `pnpm api` and commit the new report.
it('the public entries are what the API report says', async () => {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  const built = files
    .sort()
    .map((file) => `// ${file}\n${readFileSync(new URL(file, folder), 'utf8')}`);
  const declarations = built.join('\n').replace(/^ *\/\*\*[^]*?\*\/\n/gm, '');
  const exportsOnePerLine = declarations.replace(/^export .*/gm, (line) =>
    line.replaceAll(', ', ',\n  '),
  );
  await expect(exportsOnePerLine).toMatchFileSnapshot('../api-report.txt');
});
