import { answerRequest } from '@minesweeper/coach';
import type { CoachRequest } from '@minesweeper/play';

export function answer(request: CoachRequest): void {
  answerRequest(request, (reply) => postMessage(reply));
}
