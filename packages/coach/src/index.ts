export { examine, examineOrConflict } from './examine.ts';
export * from './for-programs.ts';
export { hintFor } from './hint/hint-for.ts';
export { addGames } from './insights/add-games.ts';
export type { Advice } from './insights/advice.ts';
export { gatherInsights, type GatherOptions } from './insights/gather.ts';
export { insightsOf, type Insights } from './insights/insights.ts';
export {
  insightsPage,
  type InsightsPage,
  type InsightsRow,
  type InsightsTable,
} from './insights/page.ts';
export { emptyTally, type Tally } from './insights/tally.ts';
export { dailyBoard } from './no-guess/daily-board.ts';
export { gradeOf } from './no-guess/grade.ts';
export { NoGuessGenerator } from './no-guess/no-guess-generator.ts';
export { noGuessGrid } from './no-guess/no-guess-grid.ts';
export { recognise, type Recognition } from './patterns/recognise.ts';
export { reviewGame } from './review/review-game.ts';
export { gameChances, type ChancePoint, type GameChances } from './chances/game-chances.ts';
export { ReviewTotals } from './review/review-totals.ts';
export { describeWinChance, type PositionChances } from './chances/position-chances.ts';
export { clickAdvice, type ClickAdvice } from './clicks/click-advice.ts';
export * from './chances/for-programs.ts';
export { clickDrill, type ClickDrill, type ClickDrillRequest } from './lessons/click-drill.ts';
export { mistakesIn, type Mistake } from './puzzles/mistakes.ts';
export { nextPuzzle, puzzleByCode, type PuzzleRequest } from './puzzles/next-puzzle.ts';
export type { Puzzle } from './puzzles/puzzle.ts';
export { counterExample } from './puzzles/counter-example.ts';
