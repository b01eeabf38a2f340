export type { DatabasePlace } from './database/open-database.ts';
export { createGameServer } from './game-server.ts';
export { backUp, removeGameWithId, removePlayerNamed } from './operator.ts';
