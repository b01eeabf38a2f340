export type { LessonId } from '@minesweeper/coach/lessons';
export { bookmarked } from './bookmarked.ts';
export { lesson, type LessonOptions } from './lesson.ts';
export { mistakes, practise } from './mistakes.ts';
export * from './overview.ts';
export { puzzles } from './puzzles.ts';
export { rush } from './rush.ts';
export type { Device } from './tutorial.ts';
