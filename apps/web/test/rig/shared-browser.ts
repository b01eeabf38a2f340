import { chromium } from 'playwright-core';
import type { TestProject } from 'vitest/node';
import { chromiumPath } from './chromium.ts';

declare module 'vitest' {
  interface ProvidedContext {
    browserAddress: string;
  }
}

/** Starts the one Chromium that all test files use, and returns the way to stop it. */
export default async function startBrowser(project: TestProject) {
  if (!chromiumPath) return undefined;
  const server = await chromium.launchServer({ executablePath: chromiumPath, host: '127.0.0.1' });
  project.provide('browserAddress', server.wsEndpoint());
  return () => server.close();
}
