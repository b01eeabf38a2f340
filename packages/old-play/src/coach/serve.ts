import { messageOf, MinesweeperError } from '@minesweeper/core';
import type { CoachReply, CoachRequest, Question, Topic } from '../index.ts';
import { localCoach } from './local-coach.ts';

/** The worker's side of a WorkerCoach. */
export function answerRequest(
  { id, topic, question }: CoachRequest,
  reply: (reply: CoachReply) => void,
): void {
  let lastPercent = -1;
  const onProgress = (progress: number): void => {
    const percent = Math.floor(progress * 100);
    if (percent !== lastPercent) reply({ id, progress });
    lastPercent = percent;
  };
  localCoach.ask(topic, question as Question<Topic>, { onProgress }).then(
    (answer) => reply({ id, answer }),
    (error: unknown) =>
      reply({
        id,
        error: messageOf(error),
        code: error instanceof MinesweeperError ? error.code : undefined,
      }),
  );
}
