// Imports, exports, sorts and charts run here, with a Store of their own, so that the game stays smooth meanwhile.
import { reasonOf } from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import { chartsOf, gamePage } from '@minesweeper/scores';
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
import type { FoundFiles } from './dropped-folders.ts';
import type { ImportReport, Outcome, HistoryPage, HistoryWorker } from './history-calls.ts';

const MOST_PROBLEMS_SHOWN = 500;

const store = openBrowserStore();
const stop = new AbortController();

async function importFiles(found: FoundFiles, player: string): Promise<ImportReport> {
  const problems: Message[] = found.problems.slice(0, MOST_PROBLEMS_SHOWN);
  const report = (counts: ImportCounts): ImportReport => {
    const failed = counts.failed + found.problems.length;
    const stopped = counts.stopped || stop.signal.aborted;
    return { summary: joined(importText({ ...counts, failed, stopped })), failed, problems };
  };
  const counts = await importGames(store, fileSources(found.files), {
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

const page = createBirpc<HistoryPage, HistoryWorker>(
  {
    importFiles: (found, player) => outcomeOf(importFiles(found, player)),
    exportFile: (kind) => outcomeOf(exportFile(kind)),
    gamePage: (options) => outcomeOf(gamePage(store, options)),
    charts: (options) => outcomeOf(chartsOf(store, options)),
    stopImport: () => stop.abort(),
  },
  {
    post: (data) => postMessage(data),
    on: (listener) => addEventListener('message', ({ data }) => listener(data)),
    eventNames: ['progress'],
  },
);
