export * from './days.ts';
export { entryOf, FIGURES, inOrderPlayed, playerName, type Entry, type Figure } from './entry.ts';
export * from './query.ts';
export * from './screen/archive.ts';
export * from './screen/charts.ts';
export { figureText, figureTitle } from './screen/figures.ts';
export {
  deleteGameQuestion,
  gamePage,
  type Column,
  type GameListOptions,
  type GamePage,
  type GameRow,
  type GameTable,
} from './screen/games.ts';
export * from './screen/players.ts';
export type { ProgressChart, ProgressPoint } from './screen/progress-chart.ts';
export * from './screen/scores.ts';
export * from './standing.ts';
export {
  extended,
  extendedOutOfOrder,
  hasTriedDaily,
  summarize,
  summarizeInOrder,
  type Summary,
} from './summary.ts';
export * from './wording.ts';
