export { dismissPrograms, playBatch } from '@minesweeper/arena/worker';
