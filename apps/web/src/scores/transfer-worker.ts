// Imports and exports run here, with a Store of their own, so that the game stays smooth meanwhile.
import { reasonOf } from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import { openBrowserStore } from '@minesweeper/storage/browser';
import {
  CSV_FILE_NAME,
  exportCsv,
  exportHistory,
  fileSources,
  HISTORY_FILE_NAME,
  importGames,
  importText,
  type ImportCounts,
} from '@minesweeper/storage/history';
import { createBirpc } from 'birpc';
import type { ImportReport, Outcome, TransferPage, TransferWorker } from './transfer-calls.ts';

const MOST_PROBLEMS_SHOWN = 20;

const store = openBrowserStore();
const stop = new AbortController();

async function importFiles(files: readonly File[], player: string): Promise<ImportReport> {
  const problems: Message[] = [];
  const report = (counts: ImportCounts): ImportReport => ({
    summary: joined(importText(counts)),
    problems,
  });
  const counts = await importGames(store, fileSources(files), {
    player,
    signal: stop.signal,
    onProblem: (problem) => problems.length < MOST_PROBLEMS_SHOWN && problems.push(problem),
    onProgress: (soFar) => void page.progress(report(soFar)),
  });
  return report(counts);
}

async function exportFile(kind: 'history' | 'csv'): Promise<File> {
  const lines: string[] = [];
  for await (const line of (kind === 'csv' ? exportCsv : exportHistory)(store)) lines.push(line);
  return new File(lines, kind === 'csv' ? CSV_FILE_NAME : HISTORY_FILE_NAME);
}

function outcomeOf<T>(job: Promise<T>): Promise<Outcome<T>> {
  return job.then(
    (value) => ({ value }),
    (error: unknown) => ({ reason: reasonOf(error) }),
  );
}

const page = createBirpc<TransferPage, TransferWorker>(
  {
    importFiles: (files, player) => outcomeOf(importFiles(files, player)),
    exportFile: (kind) => outcomeOf(exportFile(kind)),
    stopImport: () => stop.abort(),
  },
  {
    post: (data) => postMessage(data),
    on: (listener) => addEventListener('message', ({ data }) => listener(data)),
    eventNames: ['progress'],
  },
);
