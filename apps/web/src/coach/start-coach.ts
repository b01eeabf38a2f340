import { WorkerCoach, type Coach, type CoachReply } from '@minesweeper/old-play';
import { adoptStyle } from '../style/adopt-style.ts';
import advice from './advice.css?inline';

/** The page's side of the coach. The styles for what it shows on the board come with it. */
export function startCoach(script: string): Coach {
  adoptStyle(advice);
  return new WorkerCoach((onReply, onCrash) => {
    const worker = new Worker(script, { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<CoachReply>) => onReply(data);
    worker.onerror = ({ message }) => onCrash(message ?? 'its file did not load.');
    return worker;
  });
}
