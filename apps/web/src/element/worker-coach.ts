import { WorkerCoach, type Coach } from '@minesweeper/play';
import { portOf } from '../coach/port.ts';
// A worker cannot be started from another origin, so its code travels as text within this module.
import SolverWorker from './worker.ts?worker&inline';

export const workerCoach: Coach = new WorkerCoach((onCrash) => portOf(new SolverWorker(), onCrash));
