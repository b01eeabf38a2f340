export * from './cards.ts';
export * from './progress.ts';
export * from './ratings.ts';
