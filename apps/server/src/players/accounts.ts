import {
  BOT_PACES,
  cleanName,
  MAX_SEATS,
  Refused,
  type Account,
  type IssuedCode,
} from '@minesweeper/protocol';
import type { Database, PlayerRow, SecretRow } from '../database/tables.ts';
import { botName } from '../races/bot-script.ts';
import type { Services } from '../services.ts';
import { nameKeys } from './name-keys.ts';
import { hashOf, randomCode, randomId } from './secrets.ts';

const SECRET_LENGTHS = { token: 32, transfer: 10, recovery: 25 } as const;

/** A player can be signed in on this many devices. One more signs out the one that rested longest. */
const MAX_TOKENS = 20;
/** A token's use is noted only this often, so that a request does not cost a write. */
const NOTE_USE_MS = 3_600_000;

const BUILT_IN_NAMES = BOT_PACES.flatMap((pace) =>
  Array.from({ length: MAX_SEATS }, (_, alike) => nameKeys(botName(pace, alike))),
);

export async function signUp(db: Database, typed: string): Promise<Account> {
  const name = cleanName(typed);
  const keys = nameKeys(name);
  if (
    BUILT_IN_NAMES.some(({ spelling, look }) => spelling === keys.spelling || look === keys.look)
  ) {
    throw new Refused('name-taken');
  }
  return db.transaction().execute(async (trx) => {
    const player = await trx
      .insertInto('players')
      .values({ id: randomId(), name, ...keys, created_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!player) throw new Refused('name-taken');
    return { name, token: await addSecret(trx, player.id, 'token') };
  });
}

export async function playerWithToken(db: Database, token: string | undefined): Promise<PlayerRow> {
  if (!token) throw new Refused('unknown-player');
  const hash = hashOf(token);
  const found = await db
    .selectFrom('secrets')
    .innerJoin('players', 'players.id', 'secrets.player_id')
    .selectAll('players')
    .select('used_at')
    .where('hash', '=', hash)
    .where('kind', '=', 'token')
    .executeTakeFirst();
  if (!found) throw new Refused('unknown-player');
  const { used_at, ...player } = found;
  if (Date.now() - used_at > NOTE_USE_MS) {
    await db.updateTable('secrets').set({ used_at: Date.now() }).where('hash', '=', hash).execute();
  }
  return player;
}

/** A new code replaces the player's last one of its kind. */
export function issueCode(
  { db, timings }: Services,
  playerId: string,
  kind: 'transfer' | 'recovery',
): Promise<IssuedCode> {
  const expiresInMs = kind === 'transfer' ? timings.transferCodeMs : undefined;
  return db.transaction().execute(async (trx) => {
    await trx
      .deleteFrom('secrets')
      .where('player_id', '=', playerId)
      .where('kind', '=', kind)
      .execute();
    const code = await addSecret(trx, playerId, kind, expiresInMs);
    return { code: code.replace(/.{5}(?!$)/g, '$&-'), expiresInMs };
  });
}

/** Gives another device a token of its own. A transfer code works once, a recovery code always. */
export function redeemCode(db: Database, code: string): Promise<Account> {
  const hash = hashOf(code);
  return db.transaction().execute(async (trx) => {
    const secret =
      (await trx
        .deleteFrom('secrets')
        .where('hash', '=', hash)
        .where('kind', '=', 'transfer')
        .where('expires_at', '>', Date.now())
        .returning('player_id')
        .executeTakeFirst()) ??
      (await trx
        .selectFrom('secrets')
        .select('player_id')
        .where('hash', '=', hash)
        .where('kind', '=', 'recovery')
        .executeTakeFirst());
    if (!secret) throw new Refused('bad-code');
    await makeRoomForToken(trx, secret.player_id);
    const token = await addSecret(trx, secret.player_id, 'token');
    return { name: (await playerWithToken(trx, token)).name, token };
  });
}

async function makeRoomForToken(trx: Database, playerId: string): Promise<void> {
  const tokens = await trx
    .selectFrom('secrets')
    .select('hash')
    .where('player_id', '=', playerId)
    .where('kind', '=', 'token')
    .orderBy('used_at', 'desc')
    .execute();
  const spare = tokens.slice(MAX_TOKENS - 1).map(({ hash }) => hash);
  if (spare.length > 0) await trx.deleteFrom('secrets').where('hash', 'in', spare).execute();
}

async function addSecret(
  db: Database,
  playerId: string,
  kind: SecretRow['kind'],
  lifetimeMs?: number,
): Promise<string> {
  const secret = randomCode(SECRET_LENGTHS[kind]);
  const expires_at = lifetimeMs === undefined ? null : Date.now() + lifetimeMs;
  await db
    .insertInto('secrets')
    .values({ hash: hashOf(secret), player_id: playerId, kind, expires_at, used_at: Date.now() })
    .execute();
  return secret;
}
