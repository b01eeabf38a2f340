import { WorkerCoach, type Coach } from '@minesweeper/play';
import { portOf } from './port.ts';

/** The solver is downloaded when it is first asked something. */
export function startCoach(): Coach {
  return new WorkerCoach((onCrash) =>
    portOf(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), onCrash),
  );
}
