export { dealBoard } from '@minesweeper/server/worker';
