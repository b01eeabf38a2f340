import { defineConfig } from 'vite';
import { contentSecurityPolicy, serviceWorker } from './build/plugins.ts';

export default defineConfig({
  // Relative addresses let one build work from any sub-path.
  base: './',
  plugins: [contentSecurityPolicy(), serviceWorker()],
  build: { target: 'es2022', modulePreload: { polyfill: false }, reportCompressedSize: false },
  worker: { format: 'es' },
});
