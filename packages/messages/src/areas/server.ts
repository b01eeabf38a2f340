import { define, type Value } from '../message.ts';

// The `serve` command, and what its operator reads.
export const about = define(
  /*i18n*/ {
    id: 'server.about',
    message: 'a game server for races and leaderboards, with the web client',
  },
);
export const host = define(
  /*i18n*/ { id: 'server.host', message: 'the address to listen on; 0.0.0.0 lets your network in' },
);
export const port = define(/*i18n*/ { id: 'server.port', message: 'the port; 0 picks a free one' });
export const thePort = define(/*i18n*/ { id: 'server.thePort', message: 'The port' });
export const data = define(
  /*i18n*/ {
    id: 'server.data',
    message: 'the folder of the SQLite database (default: "server" in the game’s data folder)',
  },
);
export const database = define(
  /*i18n*/ { id: 'server.database', message: 'a PostgreSQL database, instead of SQLite' },
);
export const redis = define(
  /*i18n*/ {
    id: 'server.redis',
    message: 'the Redis through which several processes share one database',
  },
);
export const publicUrl = define(
  /*i18n*/ {
    id: 'server.publicUrl',
    message: 'the address that players use, if a proxy or a router stands between',
  },
);
export const joinKey = define(
  /*i18n*/ { id: 'server.joinKey', message: 'a secret that new players have to know' },
);
export const proxies = define(
  /*i18n*/ {
    id: 'server.proxies',
    message: 'how many reverse proxies stand in front; limits then go by X-Forwarded-For',
  },
);
export const theProxies = define(
  /*i18n*/ { id: 'server.theProxies', message: 'The number of proxies' },
);
export const countdown = define(
  /*i18n*/ { id: 'server.countdown', message: 'the countdown before a race' },
);
export const theCountdown = define(
  /*i18n*/ { id: 'server.theCountdown', message: 'The countdown' },
);
export const grace = define(
  /*i18n*/ {
    id: 'server.grace',
    message: 'the least time that the others get after a round’s first win',
  },
);
export const theGrace = define(/*i18n*/ { id: 'server.theGrace', message: 'The time after a win' });
export const aboutRemovePlayer = define(
  /*i18n*/ {
    id: 'server.aboutRemovePlayer',
    message: 'delete a player, with their games and their places',
  },
);
export const aboutRemoveGame = define(
  /*i18n*/ {
    id: 'server.aboutRemoveGame',
    message: 'take a game off the leaderboards, and delete its replay',
  },
);
export const aboutBackup = define(
  /*i18n*/ {
    id: 'server.aboutBackup',
    message: 'copy the SQLite database, also while the server runs',
  },
);
export const playerArgument = define(
  /*i18n*/ { id: 'server.playerArgument', message: 'the player’s name' },
);
export const gameArgument = define(
  /*i18n*/ { id: 'server.gameArgument', message: 'the game’s id, as /api/leaderboards lists it' },
);
export const backupArgument = define(
  /*i18n*/ { id: 'server.backupArgument', message: 'the file to write' },
);
export const wrongScheme = define<{ option: string; example: string }>(
  /*i18n*/ { id: 'server.wrongScheme', message: '{option} takes an address like {example}.' },
);
export const emptyJoinKey = define(
  /*i18n*/ {
    id: 'server.emptyJoinKey',
    message: 'The join key is empty. Give a key, or leave the option out.',
  },
);
export const redisNeedsDatabase = define(
  /*i18n*/ {
    id: 'server.redisNeedsDatabase',
    message: 'Several processes cannot share SQLite, so --redis needs --database.',
  },
);
export const runningHere = define(
  /*i18n*/ {
    id: 'server.runningHere',
    message:
      'The server is at the address above, for this machine alone; --host 0.0.0.0 lets others in. Ctrl-C stops it.',
  },
);
export const running = define(
  /*i18n*/ {
    id: 'server.running',
    message: 'Players can open the address above, or scan this code. Ctrl-C stops the server.',
  },
);
export const otherAddresses = define<{ addresses: Value }>(
  /*i18n*/ { id: 'server.otherAddresses', message: 'This machine also answers at {addresses}.' },
);
export const keyHint = define(
  /*i18n*/ {
    id: 'server.keyHint',
    message: 'New players need the join key. The links of races that you open will carry it.',
  },
);
export const noDatabase = define<{ place: string; reason: string }>(
  /*i18n*/ { id: 'server.noDatabase', message: 'Cannot open the database at {place}: {reason}' },
);
export const newerDatabase = define<{ place: string }>(
  /*i18n*/ {
    id: 'server.newerDatabase',
    message:
      'The database at {place} was written by a newer version. Update the server, or restore a backup.',
  },
);
export const noRedis = define<{ place: string; reason: string }>(
  /*i18n*/ { id: 'server.noRedis', message: 'Cannot reach Redis at {place}: {reason}' },
);
export const noData = define<{ folder: string }>(
  /*i18n*/ {
    id: 'server.noData',
    message:
      'There is no server database in {folder}. Give the --data or --database that the server runs with.',
  },
);
export const noPlayer = define<{ name: string }>(
  /*i18n*/ { id: 'server.noPlayer', message: 'This server has no player named "{name}".' },
);
export const noFinishedGame = define<{ id: string }>(
  /*i18n*/ { id: 'server.noFinishedGame', message: 'This server has no finished game "{id}".' },
);
export const removedPlayer = define<{ name: string }>(
  /*i18n*/ { id: 'server.removedPlayer', message: 'Removed {name} and their games.' },
);
export const removedGame = define<{ id: string }>(
  /*i18n*/ { id: 'server.removedGame', message: 'Removed the game {id}.' },
);
export const backedUp = define<{ file: string }>(
  /*i18n*/ { id: 'server.backedUp', message: 'Wrote {file}.' },
);
export const backupExists = define<{ file: string }>(
  /*i18n*/ {
    id: 'server.backupExists',
    message: '{file} exists already. Give the backup a new name.',
  },
);
export const backUpPostgres = define(
  /*i18n*/ { id: 'server.backUpPostgres', message: 'Back up PostgreSQL with its own pg_dump.' },
);

// Serving the web client, which `web` does too.
export const clientMissing = define<{ folder: string }>(
  /*i18n*/ {
    id: 'server.clientMissing',
    message:
      'The web client is missing from {folder}. Build it with "pnpm build", or install again.',
  },
);
export const portInUse = define<{ port: string; url: string }>(
  /*i18n*/ {
    id: 'server.portInUse',
    message:
      'Port {port} is in use. If Minesweeper is already running, open {url}; if not, pick another with --port (0 takes any free one).',
  },
);
export const cannotListen = define<{ port: string; reason: string }>(
  /*i18n*/ {
    id: 'server.cannotListen',
    message:
      'Cannot listen on port {port} ({reason}): check the address, or pick another with --port (0 takes any free one).',
  },
);
