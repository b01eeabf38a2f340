import type { LessonId } from '@minesweeper/coach/lessons';
import type { ModeStarter } from '@minesweeper/play';

/** A lesson for the console. Its code is loaded only when one is taken, so that a game starts quickly. */
export function typedLesson(id: LessonId): ModeStarter {
  return async (context) => {
    const { lesson } = await import('@minesweeper/play/learn');
    return lesson(id, { device: () => 'typed' })(context);
  };
}
