// An import or export lives here and not in a component, so that it goes on when its panel closes.
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/web-scores';
import { noteExported } from '@minesweeper/play';
import { signal, type Signal } from '@preact/signals';
import type { Client } from '../client/client.ts';
import { download } from '../widgets/download.ts';
import { filesIn, type Dropped } from './dropped-folders.ts';
import type { ImportReport } from './history-calls.ts';
import { changeHistory } from './history-version.ts';
import { startHistoryWorker, valueOf, type HistoryCalls } from './start-worker.ts';

export interface TransferState {
  /** Present while the job runs. */
  readonly running?: { readonly label: Message; readonly cancel?: () => void };
  readonly report?: ImportReport;
  readonly error?: unknown;
}

export const transfer: Signal<TransferState> = signal({});

/** Jobs run one after another, so files that are dropped during an import are not lost. */
let queue: Promise<unknown> = Promise.resolve();

export function importFiles(client: Client, dropped: Dropped, player: string): void {
  run(client, async (worker) => {
    const control = new AbortController();
    const cancel = (): void => {
      control.abort();
      void worker.stopImport();
    };
    transfer.value = { running: { label: text.importing(), cancel } };
    // Only a page can ask the browser to keep its storage.
    void navigator.storage?.persist().catch(() => false);
    const found = await filesIn(dropped, control.signal);
    const report = valueOf(await changeHistory(worker.importFiles(found, player)));
    transfer.value = { report };
    client.dispatch({ type: 'tell', message: report.summary });
  });
}

export function exportFile(client: Client, kind: 'history' | 'csv'): void {
  run(client, async (worker) => {
    transfer.value = { running: { label: text.exporting() } };
    // The worker cannot reach the settings, where this is kept.
    if (kind === 'history') await noteExported(client.store);
    download(valueOf(await worker.exportFile(kind)));
    transfer.value = {};
  });
}

function run(client: Client, job: (worker: HistoryCalls) => Promise<void>): void {
  const progress = (report: ImportReport): void => {
    transfer.value = { ...transfer.value, report };
    client.background.value = { message: report.summary };
  };
  queue = queue.then(async () => {
    const worker = startHistoryWorker(progress);
    try {
      await job(worker.calls);
    } catch (error) {
      transfer.value = { report: transfer.value.report, error };
      if (client.panels.shown.length === 0) client.fail(error);
    }
    client.background.value = undefined;
    worker.stop();
  });
}
