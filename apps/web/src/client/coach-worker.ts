import { answerRequest } from '@minesweeper/coach';
import type { CoachRequest } from '@minesweeper/play';

onmessage = ({ data }: MessageEvent<CoachRequest>): void =>
  void answerRequest(data, (reply) => postMessage(reply));
