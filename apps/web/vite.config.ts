import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cataloguesPlugin } from './catalogues-plugin.ts';
import { installPlugin } from './install-plugin.ts';
import { PAGE_POLICY } from './src/server/policy.ts';

/** Puts the policy in the page, so that it holds on hosts that send no headers of ours. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY } },
  ],
};

// A new build takes over only when every tab of the old one has closed, or the last one asks for it,
// so no game loses its files.
const offlineCopy = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,webmanifest}'],
    // Deletes the offline copy that version 1.0 kept under another name.
    importScripts: ['remove-old-cache.js'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative addresses let one build work from any sub-path.
  base: './',
  plugins: [contentSecurityPolicy, cataloguesPlugin(), installPlugin(), offlineCopy],
  worker: { format: 'es' },
  build: {
    target: 'es2022',
    cssTarget: ['chrome120', 'firefox120', 'safari17.2'],
    reportCompressedSize: false,
    rolldownOptions: {
      // All that the first game needs comes in one file, which compresses better than many.
      output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } },
    },
  },
});
