export { sparkline, type ProgressChart, type ProgressPoint } from './screen/chart.ts';
export { alignColumns, textWidth } from './screen/columns.ts';
export { GAME_COLUMNS, gamePage, type GamePage, type GameRow } from './screen/games.ts';
export * from './screen/lines.ts';
export * from './screen/scores.ts';
export type { Summary } from './summary.ts';
export { dayText } from './screen/titles.ts';
