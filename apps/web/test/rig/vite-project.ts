// Builds and serves the Vite project in the folder that is named, makes a move on its board, and
// prints what its page then says. The test of the installed package runs it.
import { build, createServer, preview } from 'vite';
import { launchChromium } from './chromium.ts';

const address = { host: '127.0.0.1', port: 0 };
const project = { root: process.argv[2], configFile: false, logLevel: 'silent' } as const;

await build(project);
const servers = {
  built: await preview({ ...project, preview: address }),
  development: await (await createServer({ ...project, server: address })).listen(),
};
const browser = await launchChromium();
try {
  for (const [name, server] of Object.entries(servers)) {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls!.local[0]);
    await page.locator('.frame[lang=de] [tabindex="0"].cell').press('Enter');
    console.log(`${name}: ${await page.locator('#news:not(:empty)').innerText()}`);
  }
} finally {
  await Promise.all([browser.close(), ...Object.values(servers).map((server) => server.close())]);
}
