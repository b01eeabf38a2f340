import { arenaTasks } from '@minesweeper/arena/worker';

// Most runs save nothing, and should not wait for the code that does.
export const { playSeat, rescueGame, dismissPrograms } = arenaTasks(async (...game) =>
  (await import('../arena/save-game.ts')).saveGame(...game),
);
