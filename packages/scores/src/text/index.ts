export { chartLines, plot } from './chart-lines.ts';
export { alignColumns, textWidth } from './columns.ts';
export {
  boardLines,
  scoreLines,
  sparkline,
  tableLines,
  type LineOptions,
  type ScoreLine,
} from './lines.ts';
