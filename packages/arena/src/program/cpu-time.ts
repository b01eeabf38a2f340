import { existsSync, readdirSync, readFileSync } from 'node:fs';

const SCHEDULER_STATS = '/proc/thread-self/schedstat';
const MS_PER_TICK = 10;

// Node has it from 22.19.
const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };
const hasSchedulerStats = existsSync(SCHEDULER_STATS);

/** Whether `processTreeCpuMs` works here. */
export const seesProcesses: boolean = existsSync('/proc/thread-self/children');

/** The CPU time of this thread; or the elapsed time, where neither Node nor the system tells it. */
export function threadCpuMs(): number {
  if (threadCpuUsage) {
    const { user, system } = threadCpuUsage();
    return (user + system) / 1000;
  }
  if (!hasSchedulerStats) return performance.now();
  // Asking for the process's time makes Linux book the time slice that this thread is in.
  process.cpuUsage();
  return parseInt(readFileSync(SCHEDULER_STATS, 'latin1')) / 1e6;
}

/** The CPU time of a process and all its descendants, living or ended. */
export function processTreeCpuMs(pid: number): number {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    // Fields 14 to 17 are its own user and system time, and those of its ended children. Field 2,
    // the name in brackets, may hold spaces.
    const ticks = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 15);
    const times = [
      ...ticks.map((count) => Number(count) * MS_PER_TICK),
      ...childrenOf(pid).map(processTreeCpuMs),
    ];
    return times.reduce((sum, ms) => sum + ms);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Empty where the system does not tell, or the process has ended. */
export function descendantsOf(pid: number): number[] {
  try {
    return childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}

function childrenOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
    try {
      const list = readFileSync(`/proc/${pid}/task/${thread}/children`, 'latin1');
      return list.split(' ').filter(Boolean).map(Number);
    } catch {
      // The thread has just ended.
      return [];
    }
  });
}
