import { parentPort } from 'node:worker_threads';
import { answerRequest } from '@minesweeper/old-play/worker';
import type { CoachRequest } from '@minesweeper/old-play';

parentPort?.on('message', (request: CoachRequest) =>
  answerRequest(request, (reply) => parentPort?.postMessage(reply)),
);
