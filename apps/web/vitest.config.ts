import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default mergeConfig(shared, {
  test: {
    globalSetup: ['test/rig/shared-browser.ts'],
    // A poll ends as soon as its condition holds; the limit only guards against a hang.
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
