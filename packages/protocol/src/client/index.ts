export { Connection, type ConnectionOptions } from './connection.ts';
export { isPassing } from './parse-answer.ts';
export { playRemotely } from './play-remotely.ts';
export { RemoteGame } from './remote-game.ts';
export { RemoteRace } from './remote-race.ts';
export { ServerApi } from './server-api.ts';
