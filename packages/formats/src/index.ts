export { decodeText } from './bytes/encoding.ts';
export type { Layout } from './layout.ts';
export { parseLayout, readBoard, readPosition, readReplay, type Replay } from './read.ts';
export { readStats, statsOf, type GameStats, type Stats } from './stats.ts';
