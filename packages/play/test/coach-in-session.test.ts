import { LEVELS } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { describe, expect, it } from 'vitest';
import { storedInsights } from '../src/coach/insights.ts';
import { localCoach } from '../src/coach/solver-side.ts';
import { openWindow, seeded, tiny } from './window.ts';

describe('the coach in a Session', () => {
  it('gives the insights of a game as soon as it is stored', async () => {
    const window = await openWindow({ boards: tiny() });
    await window.do('C1', 'A1');
    await window.history();
    const { summary } = await storedInsights(window.store, localCoach);
    expect(english(summary[0])).toBe('1 game: 0 won, 1 lost to bad luck and 0 lost to an error.');
  });

  it('hints at the first move again when that was undone on a no-guess board', async () => {
    const rules = { firstMove: 'opening', cascade: true, noGuess: true } as const;
    const window = await openWindow({ boards: { ...seeded('u4', LEVELS.intermediate), rules } });
    await window.do('H8', 'undo', 'hint', 'hint', 'hint');
    expect(window.said()).toContain('H8');
  });
});
