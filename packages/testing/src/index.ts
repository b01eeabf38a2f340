export * from './command.ts';
export * from './folders.ts';
export * from './grids.ts';
export * from './reference-game.ts';
export { stressSeed } from './stress-seed.ts';
export * from './escaped-text.ts';
