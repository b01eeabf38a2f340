import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous, because a timeout here only guards against a hang: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: [fileURLToPath(new URL('packages/testing/src/setup.ts', import.meta.url))],
  },
});
