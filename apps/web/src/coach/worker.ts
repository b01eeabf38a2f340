import { answerRequest } from '@minesweeper/old-play/worker';
import type { CoachRequest } from '@minesweeper/old-play';

export function answer(request: CoachRequest): void {
  answerRequest(request, (reply) => postMessage(reply));
}
