export { examine } from './examine.ts';
export { hintFor } from './hint/hint-for.ts';
export { dailyBoard } from './no-guess/daily-board.ts';
export { gradeOf } from './no-guess/grade.ts';
export { NoGuessGenerator } from './no-guess/no-guess-generator.ts';
export { noGuessGrid } from './no-guess/no-guess-grid.ts';
export { reviewGame } from './review/review-game.ts';
