import { fileURLToPath } from 'node:url';
import { humanPlayerContract } from '@minesweeper/testing/contract';
import { build, type Rolldown } from 'vite';
import { it } from 'vitest';
import type { Bare } from './rig/bare-player.ts';
import { inBrowser } from './rig/site.ts';
import { Tab } from './rig/tab.ts';

declare const bare: Bare;

const BUTTONS = { open: 'left', flag: 'right', unflag: 'right', chord: 'middle' } as const;

inBrowser('the WebPlayer', (site) => {
  it('does all that a Player must, with its board inside a shadow root', async () => {
    const entry = fileURLToPath(new URL('rig/bare-player.ts', import.meta.url));
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'silent',
      define: { 'process.env.NODE_ENV': '"production"' },
      build: { write: false, lib: { entry, name: 'harness', formats: ['iife'] } },
    })) as Rolldown.RolldownOutput[];

    await humanPlayerContract('WebPlayer', async () => {
      const page = await (await site.profile()).newPage();
      const tab = new Tab(page);
      await page.goto('data:text/html,<!doctype html>');
      await page.evaluate(output[0].code);
      return {
        play(grid, { rules, signal } = {}) {
          signal?.addEventListener('abort', () => void page.evaluate(() => bare.abort()));
          const { width, height } = grid;
          return page.evaluate(
            ({ width, height, mines, rules }) => bare.play(width, height, mines, rules),
            { width, height, mines: grid.mines(), rules },
          );
        },
        async perform(...commands) {
          await page.evaluate(() => bare.drawn());
          const places = await Promise.all(commands.map((command) => tab.centre(command)));
          for (const [i, { x, y }] of places.entries())
            await page.mouse.click(x, y, { button: BUTTONS[commands[i].action] });
        },
        shown: async () => (await tab.rows()).map((row) => row.replace('X', 'm')),
      };
    });
  });
});
