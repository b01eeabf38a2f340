import { createHash } from 'node:crypto';
import { builtCatalogues } from '@minesweeper/messages/catalogues';
import type { Plugin } from 'vite';

/** Builds `locales/TAG.json` from each PO file, and serves them in development. */
export function cataloguesPlugin(): Plugin {
  const catalogues = builtCatalogues();
  const hash = createHash('sha256').update([...catalogues.values()].join());
  const version = hash.digest('hex').slice(0, 8);
  return {
    name: 'catalogues',
    config: () => ({ define: { CATALOGUES_VERSION: JSON.stringify(version) } }),
    configureServer({ middlewares }) {
      for (const [tag, json] of catalogues) {
        middlewares.use(`/locales/${tag}.json`, (_, response) => response.end(json));
      }
    },
    generateBundle() {
      for (const [tag, source] of catalogues) {
        this.emitFile({ type: 'asset', fileName: `locales/${tag}.json`, source });
      }
    },
  };
}
