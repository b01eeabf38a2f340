import type { Message } from '@minesweeper/messages';

export interface ImportReport {
  /** What has been added and skipped so far. */
  readonly summary: Message;
  /** The first few files or lines that could not be read. */
  readonly problems: readonly Message[];
}

/** A failure crosses as its reason, because a copy of an Error loses its own fields. */
export type Outcome<T> = { readonly value: T } | { readonly reason: Message };

export interface TransferWorker {
  /** `player` gets the games that carry no name. */
  importFiles(files: readonly File[], player: string): Promise<Outcome<ImportReport>>;
  exportFile(kind: 'history' | 'csv'): Promise<Outcome<File>>;
  stopImport(): void;
}

export interface TransferPage {
  progress(report: ImportReport): void;
}
