export { examine, examineOrConflict } from './examine.ts';
export * from './for-programs.ts';
export { hintFor } from './hint/hint-for.ts';
export { dailyBoard } from './no-guess/daily-board.ts';
export { gradeOf } from './no-guess/grade.ts';
export { NoGuessGenerator } from './no-guess/no-guess-generator.ts';
export { noGuessGrid } from './no-guess/no-guess-grid.ts';
export { recognise, type Recognition } from './patterns/recognise.ts';
export { reviewGame } from './review/review-game.ts';
