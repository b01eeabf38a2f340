export { decodeText } from './bytes/encoding.ts';
export type { Layout } from './layout.ts';
export { parseLayout, readBoard, readPosition, readReplay, type Replay } from './read.ts';
export type { FileData } from './registry.ts';
export { eachBoard } from './text/collection.ts';
export { readStats, statsOf, type GameStats, type Stats } from './stats.ts';
export { holdsGames } from './holds-games.ts';
