import type { Message } from '@minesweeper/messages';
import type { BoardCharts, ChartOptions, GameListOptions, GamePage } from '@minesweeper/scores';
import type { FoundFiles } from './dropped-folders.ts';

export interface ImportReport {
  /** What has been added and skipped so far. */
  readonly summary: Message;
  /** How many files or lines could not be read. */
  readonly failed: number;
  /** The first of the files or lines that could not be read. */
  readonly problems: readonly Message[];
}

/** A failure crosses as its reason, because a copy of an Error loses its own fields. */
export type Outcome<T> = { readonly value: T } | { readonly reason: Message };

export interface HistoryWorker {
  /** `player` gets the games that carry no name. */
  importFiles(found: FoundFiles, player: string): Promise<Outcome<ImportReport>>;
  exportFile(kind: 'history' | 'csv'): Promise<Outcome<File>>;
  stopImport(): void;
  gamePage(options: GameListOptions): Promise<Outcome<GamePage>>;
  charts(options: Omit<ChartOptions, 'signal'>): Promise<Outcome<BoardCharts[]>>;
}

export interface HistoryPage {
  progress(report: ImportReport): void;
}
