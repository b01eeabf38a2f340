import { constants } from 'node:os';

/** The signals on which a terminal game saves, restores the terminal and ends. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The status that a shell reports for a process that this signal ended. */
export function exitStatusOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/**
 * Stops this process as Ctrl-Z does, until `fg`, and then calls `retakeTerminal`. Where there is no
 * shell to stop for, that is at once. Save and restore the terminal first: no signal is handled
 * meanwhile, since a job woken by `kill %1` would be stopped again when it touched the terminal.
 */
export function suspendProcess(retakeTerminal: () => void): void {
  const setAside = [...ENDING_SIGNALS, 'SIGTSTP', 'SIGCONT'].map((signal) => {
    const listeners = process.rawListeners(signal) as (() => void)[];
    process.removeAllListeners(signal);
    return { signal, listeners };
  });
  // The whole group, as the terminal itself would: a launcher such as npm has to stop too.
  process.kill(0, 'SIGTSTP');
  try {
    retakeTerminal();
  } finally {
    for (const { signal, listeners } of setAside)
      for (const listener of listeners) process.on(signal, listener);
  }
}
