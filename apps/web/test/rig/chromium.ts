import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from 'playwright-core';

export const builtClient = fileURLToPath(new URL('../../dist', import.meta.url));

export const NO_BROWSER =
  'no Chromium was found. Put chromium, chromium-browser or google-chrome on PATH, or set CHROME_PATH.';

export const chromiumPath = [
  process.env.CHROME_PATH,
  ...['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  ),
].find((path) => path && existsSync(path));

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath });
}
