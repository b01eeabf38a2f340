import { parentPort } from 'node:worker_threads';
import { answerRequest } from '@minesweeper/coach';
import type { CoachRequest } from '@minesweeper/play';

parentPort?.on('message', (request: CoachRequest) =>
  answerRequest(request, (reply) => parentPort?.postMessage(reply)),
);
