import { defineConfig } from 'vite';
import { contentSecurityPolicy, plainImports, serviceWorker } from './build/plugins.ts';

// What loads on demand comes in two large files, which compress far better than many small ones.
// A module goes to the first group that it matches.
const groups = [
  { name: 'game', tags: ['$initial' as const] },
  { name: 'coach', test: /packages[\\/](coach|solver|bots)[\\/]|coach[\\/](worker|bot-seat)\.ts/ },
  // Panels, scores and file readers.
  { name: 'extras', test: /./ },
];

export default defineConfig({
  // Relative addresses let one build work from any sub-path.
  base: './',
  plugins: [plainImports(), contentSecurityPolicy(), serviceWorker()],
  build: {
    target: 'es2022',
    cssTarget: ['chrome120', 'firefox120', 'safari17.2'],
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      preserveEntrySignatures: false,
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        codeSplitting: { includeDependenciesRecursively: false, groups },
        // Constants that stay `const` minify better.
        topLevelVar: false,
      },
    },
  },
});
