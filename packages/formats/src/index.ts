export { decodeText } from './bytes/encoding.ts';
export { eachInFile } from './collection.ts';
export { layoutOf, positionOf } from './contents.ts';
export type { NotationUsed } from './format.ts';
export { holdsGames, mayHoldGames } from './holds-games.ts';
export { checkJsonSize, isNestedTooDeeply, MAX_JSON_DEPTH } from './json.ts';
export type { Layout } from './layout.ts';
export {
  parseLayout,
  readBoard,
  readFile,
  readPosition,
  readReplay,
  type FileOptions,
  type Replay,
} from './read.ts';
export type { FileData, Reading } from './registry.ts';
export { readStats, statsOf, type GameStats, type Stats } from './stats.ts';
export { AmbiguousTextError, MissingMinesError, type ReadingChoice } from './text/questions.ts';
