/** Outlines on a 24 by 24 square. */
const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';
export const GAME_ICONS = {
  flag: 'M6 21V4l13 5-13 5',
  clock: `${RING}m0 4v5l3 2`,
  clicks: 'M5 4l5 16 3-7 7-3z',
  new: 'M12 5v14M5 12h14',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  retry: 'M20 4v5h-5m4.5 0a8 8 0 1 0 .5 5',
  hint: 'M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8',
  odds: 'M19 5 5 19M7 5a2 2 0 1 0 .01 0M17 15a2 2 0 1 0 .01 0',
  pause: 'M8 5v14m8-14v14',
  play: 'M7 4l13 8-13 8z',
  review: 'M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10l2 2 4-4',
  code: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  daily: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  duel: 'M4 4l14 14m-4 2 6-6M20 4 6 18m-2-4 6 6',
  scores: 'M4 20v-8h5m0 8V5h6v15m0-11h5v11H4',
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-1 .5-1 1-1 1.7m0 3.5h.01`,
  menu: 'M4 6h16M4 12h16M4 18h16',
  slower: 'M5 12h14',
  cancel: 'M6 6l12 12M18 6 6 18',
  boards: 'M6 9l6 6 6-6',
};
