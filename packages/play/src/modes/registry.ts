import { restoreChallenge } from './challenge.ts';
import { restoreDaily } from './daily.ts';
import { restoreDuel } from './duel/duel.ts';
import { restoreFreePlay } from './free.ts';
import type { ModeRestorer } from './mode.ts';

/** How to take up each kind of save. A mode that saves nothing needs no line here. */
export const RESTORERS: Readonly<Record<string, ModeRestorer>> = {
  free: restoreFreePlay,
  daily: restoreDaily,
  challenge: restoreChallenge,
  duel: restoreDuel,
};
