import { WorkerCoach } from '@minesweeper/old-play';

/** The coach on a worker thread, so that the solver never holds up the keyboard. */
export function threadCoach(): WorkerCoach {
  return new WorkerCoach((onReply, onCrash) => {
    // Loaded here, since most games never ask and start-up time counts.
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    return new Worker(new URL('coach-worker.js', import.meta.url))
      .on('message', onReply)
      .on('error', onCrash);
  });
}
