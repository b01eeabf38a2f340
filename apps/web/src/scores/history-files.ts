import type { Store } from '@minesweeper/old-play';
import {
  CSV_FILE_NAME,
  exportCsv,
  exportHistory,
  fileSource,
  HISTORY_FILE_NAME,
  importGames,
  importText,
  type ImportCounts,
} from '@minesweeper/old-play/history';

/** Long enough for any browser to have begun the download. */
const KEEP_ADDRESS_MS = 60_000;

export interface Report {
  readonly text: string;
  readonly problems: readonly string[];
}

export async function exportFile(
  store: Store,
  kind: 'history' | 'csv',
  signal: AbortSignal,
): Promise<void> {
  const lines: string[] = [];
  for await (const line of (kind === 'csv' ? exportCsv : exportHistory)(store)) {
    signal.throwIfAborted();
    lines.push(line);
  }
  const href = URL.createObjectURL(new Blob(lines));
  const download = kind === 'csv' ? CSV_FILE_NAME : HISTORY_FILE_NAME;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** Cancelling stops it after the batch that is being stored; what was stored stays. */
export async function importFiles(
  store: Store,
  files: readonly File[],
  signal: AbortSignal,
  onReport: (report: Report) => void,
): Promise<void> {
  const problems: string[] = [];
  const report = (counts: ImportCounts): void => onReport({ text: importText(counts), problems });
  const counts = await importGames(store, files.map(fileSource), {
    onProblem: (problem) => problems.push(problem),
    onProgress(soFar) {
      report(soFar);
      signal.throwIfAborted();
    },
  });
  report(counts);
}
