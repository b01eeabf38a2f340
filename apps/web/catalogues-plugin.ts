import { createHash } from 'node:crypto';
import { builtCatalogues, plainWordings } from '@minesweeper/messages/catalogues';
import type { Plugin } from 'vite';

/** Builds `locales/TAG.json` from each PO file, and serves them in development. */
export function cataloguesPlugin(): Plugin {
  const catalogues = builtCatalogues();
  const hash = createHash('sha256').update([...catalogues.values()].join());
  const version = hash.digest('hex').slice(0, 8);
  return {
    name: 'catalogues',
    config: () => ({ define: { CATALOGUES_VERSION: JSON.stringify(version) } }),
    // Without a script the page cannot tell the reader's language, so it says this in all of them.
    transformIndexHtml: () => [
      {
        tag: 'noscript',
        injectTo: 'body-prepend',
        children: [...plainWordings()].map(([lang, wording]) => ({
          tag: 'p',
          attrs: { lang },
          children: wording('languages.needsJavaScript'),
        })),
      },
    ],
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
