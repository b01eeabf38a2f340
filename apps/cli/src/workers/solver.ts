import { parentPort } from 'node:worker_threads';
import { serveCoach } from '@minesweeper/play/solver';

serveCoach({
  post: (data) => parentPort?.postMessage(data),
  on: (listener) => void parentPort?.on('message', listener),
});
