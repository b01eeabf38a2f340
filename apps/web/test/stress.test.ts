import { seededRandom } from '@minesweeper/core';
import { KEYS } from '@minesweeper/play';
import { stressSeed } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { inBrowser } from './rig/site.ts';

const BURSTS = 40;
const INPUTS_A_BURST = 100;

/** Runs in the page. Each input takes three dice: what to do, where, and how. */
async function rampage({ dice, keys }: { dice: number[][]; keys: string[] }): Promise<void> {
  for (const [what, where, how] of dice) {
    const scope = [...document.querySelectorAll('dialog')].at(-1) ?? document.body;
    const pick = (selector: string) => {
      const found = scope.querySelectorAll<HTMLInputElement>(selector);
      return found[where % found.length] as HTMLInputElement | undefined;
    };
    const cell = pick('[role=gridcell]');
    const point = (type: string, more: PointerEventInit) =>
      cell?.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, ...more }));
    const kind = what % 20;
    if (kind < 6) {
      const pointerType = how % 3 ? 'mouse' : 'touch';
      point('pointerdown', { pointerType, buttons: [1, 1, 1, 2, 4][how % 5] });
      point('pointerup', { pointerType });
      cell?.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    } else if (kind < 8) {
      const type = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'][how % 4];
      point(type, { pointerType: where % 2 ? 'mouse' : 'touch', buttons: (how >> 2) % 8 });
    } else if (kind < 15) {
      const key = keys[how % keys.length];
      (document.activeElement ?? scope).dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true }),
      );
    } else if (kind < 18) {
      pick(
        'button:not([hidden], [title^=Export], [title=Import], [title="Pick a file"]), [role=switch]',
      )?.click();
    } else if (kind === 18) {
      const field = pick('[type=text]:not([readonly]), [type=range], textarea');
      if (field) field.value = ['', '0', '7', '12', '999', '<b>', '1*\n**'][how % 7];
      field?.dispatchEvent(new Event('input'));
    } else if (scope instanceof HTMLDialogElement) {
      scope.close();
    } else {
      Object.defineProperty(document, 'hidden', { value: how % 2 === 0, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
    // Sometimes the page gets a moment to catch up, and sometimes not.
    if (how % 4 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs in the page: what must hold of the game whatever has happened. */
function brokenRules(): string[] {
  const count = (selector: string) => document.querySelectorAll(`.game ${selector}`).length;
  const phase = document.querySelector<HTMLElement>('.game')!.dataset.phase!;
  const rules = {
    'one tab stop': count('.grid [tabindex]') === 1,
    'mines show only after a loss': phase === 'lost' || count('.cell.mine, .game .exploded') === 0,
    'a loss has its fatal mine': phase !== 'lost' || count('.exploded') > 0,
    'a win leaves nothing hidden': phase !== 'won' || count('.cell.hidden') === 0,
    'covered just when paused':
      count('.covered') === (/paused|handover/.test(phase) ? count('.cell') : 0),
    'no game runs behind a panel': phase !== 'playing' || !document.querySelector('dialog'),
    'sound text': !/NaN|Infinity|undefined|\[object|Cannot read prop/.test(document.body.innerText),
  };
  return Object.keys(rules).filter((rule) => !rules[rule as keyof typeof rules]);
}

inBrowser('under stress', (site) => {
  it('survives thousands of seeded random inputs, resizes and pauses', async () => {
    const random = seededRandom(stressSeed('stress'));
    const tab = await site.visit('?seed=stress');
    const { page } = tab;
    const keys = [...Object.values(KEYS).flat(), ...'t0458,.*', 'Delete'];
    for (let burst = 0; burst < BURSTS; burst++) {
      await page.setViewportSize({ width: 200 + random(1000), height: 200 + random(700) });
      const dice = Array.from({ length: INPUTS_A_BURST }, () =>
        [0, 0, 0].map(() => random(2 ** 20)),
      );
      await page.evaluate(rampage, { dice, keys });
      await expect.poll(() => page.evaluate(brokenRules)).toEqual([]);
    }

    // It can still be played. The `y` agrees to give up whatever was going on.
    await tab.drop({ 'board.txt': 'm.\n..' });
    await tab.backInGame();
    await tab.keys('y');
    await tab.hasSize(2, 2);
    await tab.keys('F3');
    await tab.isIn('ready');
  });
});
