import { GAME_ICONS } from '../game/icons.ts';

/** The game's outlines, and those that it need not wait for because only panels use them. */
export const ICONS = {
  ...GAME_ICONS,
  boards: 'M4 4h16v16H4zm8 0v16m-8-8h16',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0',
  bots: 'M5 8h14v12H5zm7 0V4M9 13v2m6-2v2M2 13v3m20-3v3',
  analysis: 'M9 3h6m-5 0v6L4 20h16L14 9V3M7 15h10',
  open: 'M3 19V5h6l2 3h10v11z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  save: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
};
