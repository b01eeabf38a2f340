import { defineConfig } from 'vite';
import { elementPlugin } from './element-plugin.ts';

// It is built after the client and into its folder, so any host of the client serves it too.
export default defineConfig({
  plugins: [elementPlugin()],
  publicDir: false,
  // Vite leaves this for a library's user to fill in, and a plain page has nobody to do that.
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/element',
    target: 'es2022',
    cssTarget: ['chrome120', 'firefox120', 'safari17.2'],
    reportCompressedSize: false,
    lib: { entry: 'src/element/index.ts' },
    rolldownOptions: {
      output: [
        // A module that loads the solver, the readers of replays and a language only if they are needed.
        {
          format: 'es',
          entryFileNames: 'index.js',
          chunkFileNames: 'parts/[name]-[hash].js',
          codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] },
          minify: true,
        },
        // A plain script that has everything, and so works from any host and from a disk.
        {
          format: 'iife',
          name: 'minesweeperBoard',
          // Without a byte order mark, a plain script is read in the encoding of the page.
          postBanner: '\uFEFF',
          entryFileNames: 'minesweeper-board.js',
          minify: true,
        },
      ],
    },
  },
});
