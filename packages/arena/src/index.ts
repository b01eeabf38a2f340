export { loadBot, type BotMaker, type LoadOptions } from './load-bot.ts';
export * from './match.ts';
export { serveBot } from './protocol/serve-bot.ts';
export { mergeShards, type ResultFile } from './results/merge.ts';
export { describeFault, describeProgress, resultTable } from './results/wording.ts';
export type { Standing } from './results/standing.ts';
export { runArena, type ArenaOptions } from './run/run-arena.ts';
export { gamesOf, parseShard, WHOLE, type Shard } from './shard.ts';
