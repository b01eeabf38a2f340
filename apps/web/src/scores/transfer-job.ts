// An import or export lives here and not in a component, so that it goes on when its panel closes.
import { MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/web-scores';
import { signal, type Signal } from '@preact/signals';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { Client } from '../client/client.ts';
import { portOf } from '../coach/start-coach.ts';
import { download } from '../widgets/download.ts';
import { changeHistory } from './history-version.ts';
import type { ImportReport, Outcome, TransferPage, TransferWorker } from './transfer-calls.ts';

type Calls = BirpcReturn<TransferWorker, TransferPage>;

export interface TransferState {
  /** Present while the job runs. */
  readonly running?: { readonly label: Message; readonly cancel?: () => void };
  readonly report?: ImportReport;
  readonly error?: unknown;
}

export const transfer: Signal<TransferState> = signal({});

/** Jobs run one after another, so files that are dropped during an import are not lost. */
let queue: Promise<unknown> = Promise.resolve();

export function importFiles(client: Client, files: readonly File[], player: string): void {
  run(client, async (worker) => {
    const cancel = (): void => void worker.stopImport();
    transfer.value = { running: { label: text.importing(), cancel } };
    // Only a page can ask the browser to keep its storage.
    void navigator.storage?.persist().catch(() => false);
    const report = valueOf(await changeHistory(worker.importFiles(files, player)));
    transfer.value = { report };
    client.dispatch({ type: 'tell', message: report.summary });
  });
}

export function exportFile(client: Client, kind: 'history' | 'csv'): void {
  run(client, async (worker) => {
    transfer.value = { running: { label: text.exporting() } };
    download(valueOf(await worker.exportFile(kind)));
    transfer.value = {};
  });
}

function run(client: Client, job: (worker: Calls) => Promise<void>): void {
  const progress = (report: ImportReport): void => {
    transfer.value = { ...transfer.value, report };
    client.background.value = { message: report.summary };
  };
  queue = queue.then(async () => {
    const { post, on, terminate } = portOf(
      new Worker(new URL('./transfer-worker.ts', import.meta.url), { type: 'module' }),
      (error) => worker.$rejectPendingCalls(({ reject }) => reject(error)),
    );
    const worker: Calls = createBirpc(
      { progress },
      { post, on, timeout: -1, eventNames: ['stopImport'] },
    );
    try {
      await job(worker);
    } catch (error) {
      transfer.value = { report: transfer.value.report, error };
      if (client.panels.shown.length === 0) client.fail(error);
    }
    client.background.value = undefined;
    terminate();
  });
}

function valueOf<T>(outcome: Outcome<T>): T {
  if ('reason' in outcome) throw new MinesweeperError('storage', outcome.reason);
  return outcome.value;
}
