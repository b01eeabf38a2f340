export { isFile, kindOfFile } from './loading/bot-file.ts';
export { explain } from './loading/error-place.ts';
export { fingerprintOf } from './loading/fingerprint.ts';
export { importSource } from './loading/import-source.ts';
export { loadBot, titleOf, type BotMaker } from './loading/load-bot.ts';
export * from './match.ts';
export { serveModule } from './module/serve-module.ts';
export { endWithParent, GuardedProcess } from './program/guarded-process.ts';
export { launchOfFile } from './program/launch.ts';
export { serveBot } from './protocol/serve-bot.ts';
export { mergeShards, type ResultFile } from './results/merge.ts';
export {
  plainStanding,
  standingsOf,
  type PlainStanding,
  type Standing,
} from './results/standing.ts';
export { runArena, type ArenaOptions } from './run/run-arena.ts';
export { serveAsRunner } from './run/runner.ts';
export { gamesOf, parseShard, WHOLE, type Shard } from './shard.ts';
