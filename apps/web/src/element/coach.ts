import type { Coach } from '@minesweeper/play';
import { loaded } from '../client/loaded.ts';

/** The solver is downloaded at the first question, and then serves every element on the page. */
export const coach: Coach = {
  ask: (topic, question, options) =>
    loaded(import('./worker-coach.ts')).then(({ workerCoach }) =>
      workerCoach.ask(topic, question, options),
    ),
};
