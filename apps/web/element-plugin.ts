import { readFileSync } from 'node:fs';
import { builtCatalogues } from '@minesweeper/messages/catalogues';
import type { Plugin } from 'vite';

const LOADERS = 'virtual:catalogues';

/** The areas of messages that the element can show. A test checks this against what is built. */
export const ELEMENT_AREAS: readonly string[] = [
  'board',
  'boards',
  'codes',
  'controls',
  'element',
  'hint',
  'keys',
  'labels',
  'languages',
  'modes',
  'notations',
  'patterns',
  'phrases',
  'playback',
  'proof',
  'puzzles',
  'reading',
  'records',
  'refusals',
  'rules',
  'session',
  'solver',
  'standing',
  'storage',
  'training',
  'units',
  'web',
];

/** Makes a module of each language's catalogue, and ships the element's types. */
export function elementPlugin(): Plugin {
  const catalogues = builtCatalogues();
  return {
    name: 'element',
    resolveId: (id) => (id.startsWith(LOADERS) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${LOADERS}`)) return undefined;
      const json = catalogues.get(id.split('/')[1]);
      if (json) {
        const all = Object.entries(JSON.parse(json) as object);
        const shown = all.filter(([name]) => ELEMENT_AREAS.includes(name.split('.')[0]));
        return `export default ${JSON.stringify(Object.fromEntries(shown))};`;
      }
      const loaders = [...catalogues.keys()].map(
        (tag) => `'${tag}': () => import('${LOADERS}/${tag}')`,
      );
      return `export default { ${loaders.join()} };`;
    },
    generateBundle() {
      const source = readFileSync(new URL('src/element/types.ts', import.meta.url), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'index.d.ts', source });
    },
  };
}
