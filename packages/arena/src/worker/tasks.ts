// What a worker thread of the arena runs. Importing it takes over the thread's output and exit.
import { MinesweeperError } from '@minesweeper/core';
import { Ledger } from '../run/ledger.ts';
import { ProcessTable } from '../run/process-table.ts';
import type { BatchTask, RunFailure } from '../run/task.ts';
import { divertOutputToLog } from './bot-log.ts';
import { Referee } from './referee.ts';

divertOutputToLog();
const { exit } = process;
// Node itself calls it to end the thread after an uncaught error, and aborts the process if it throws.
process.on('uncaughtExceptionMonitor', () => (process.exit = exit));
// The pool would not notice a thread that left quietly.
process.exit = (): never => {
  throw new Error('It called process.exit.');
};

let referee: Referee | undefined;

export async function playBatch(task: BatchTask): Promise<RunFailure | undefined> {
  try {
    referee ??= new Referee(task.settings);
    await referee.play(new Ledger(task.ledger), new ProcessTable(task.processes));
    return undefined;
  } catch (error) {
    if (error instanceof MinesweeperError) return { code: error.code, message: error.message };
    throw error;
  }
}

export async function dismissPrograms(): Promise<void> {
  await referee?.dismissPrograms();
}
