import {
  MAX_SEATS,
  MIN_SEATS,
  RACE_CODE_LENGTH,
  Refused,
  type BotPace,
  type RaceSettings,
} from '@minesweeper/protocol';
import { flag, type Database, type RaceRow, type SeatRow } from '../database/tables.ts';
import type { Entrant } from '../games/ranked-games.ts';
import { randomCode } from '../players/secrets.ts';
import type { DealingServices, Services } from '../services.ts';
import type { Timings } from '../timings.ts';
import { botName } from './bot-script.ts';
import { changeRace } from './change-race.ts';
import { beginRound, updateRace } from './phases.ts';
import { hostOf, loadAwaited, loadRace, loadSeats, settingsOf } from './race-state.ts';

/** Opens a race with nobody in it. The first to join is its host. */
export async function createRace(
  services: DealingServices,
  settings: RaceSettings,
): Promise<string> {
  const boards = await dealRounds(services, settings);
  const { db, timings } = services;
  return db.transaction().execute((trx) => insertRace(trx, timings, settings, boards));
}

/** Gives the player's seat: the one they have, or a new one. Undefined if they can only watch. */
export function takeSeat(
  services: Services,
  code: string,
  player: Entrant,
): Promise<SeatRow | undefined> {
  return changeRace(services, code, async (trx, race) => {
    const seats = await loadSeats(trx, code);
    const present_until = Date.now() + services.timings.presenceMs;
    const own = seats.find(({ player_id }) => player_id === player.id);
    if (!own) {
      if (race.state !== 'waiting' || (await isFull(trx, race, seats, player.id))) return undefined;
      const { id: player_id, name, bot } = player;
      const before = race.rematch_of ? await loadSeats(trx, race.rematch_of) : [];
      const seat =
        before.find((old) => old.player_id === player_id)?.seat ?? (await newSeatNumber(trx, code));
      const occupant = { player_id, name, bot: flag(bot), pace: null, present_until };
      return addSeat(trx, code, seat, occupant);
    }
    if (own.presence === 'left') return undefined;
    // Bots are rated apart, so a person who could become one mid-race would never lose a rating.
    if (player.bot && !own.bot && race.state === 'running') return undefined;
    // A seat that a program has had a hand in stays a bot's.
    const bot = flag(own.bot === 1 || (player.bot && race.state === 'waiting'));
    await trx
      .updateTable('seats')
      .set({ presence: 'here', present_until, bot })
      .where('id', '=', own.id)
      .execute();
    return own;
  });
}

export function startRace(services: Services, code: string, playerId: string): Promise<void> {
  return changeRace(services, code, async (trx, race) => {
    const seats = await seatsForHost(trx, race, playerId);
    if (seats.length < MIN_SEATS) throw new Refused('too-few');
    await beginRound(trx, services.timings, race, seats);
  });
}

export function addBot(
  services: Services,
  code: string,
  playerId: string,
  pace: BotPace,
): Promise<void> {
  return changeRace(services, code, async (trx, race) => {
    const seats = await seatsForHost(trx, race, playerId);
    if (await isFull(trx, race, seats)) throw new Refused('race-full');
    await seatBot(trx, code, pace);
  });
}

/** In the lobby this frees the seat. Later it stops the player's game, and they keep their place. */
export function leaveRace(services: Services, code: string, playerId: string): Promise<void> {
  return changeRace(services, code, async (trx, race) => {
    const own = (await loadSeats(trx, code)).find(({ player_id }) => player_id === playerId);
    if (!own) throw new Refused('not-seated');
    if (race.state === 'waiting') await trx.deleteFrom('seats').where('id', '=', own.id).execute();
    else
      await trx.updateTable('seats').set({ presence: 'left' }).where('id', '=', own.id).execute();
  });
}

/** The boards being dealt for the rematch of each race, since a whole class asks for it at once. */
const rematchBoards = new Map<string, Promise<string[]>>();

/**
 * Opens the same race again, once however many ask. It starts when all who are here have joined.
 * `allowBoards` is asked before any board is dealt, and may refuse.
 */
export async function openRematch(
  services: DealingServices,
  code: string,
  playerId: string,
  allowBoards: (count: number) => Promise<unknown>,
): Promise<string> {
  const { race, settings, seats } = await loadRace(services.db, code);
  if (!seats.some(({ player_id }) => player_id === playerId)) throw new Refused('not-seated');
  if (race.state !== 'over') throw new Refused('race-not-over');
  const open = await rematchOf(services.db, race);
  if (open) return open;

  const dealing =
    rematchBoards.get(code) ??
    allowBoards(settings.rounds).then(() => dealRounds(services, settings));
  rematchBoards.set(code, dealing);
  const expected = seats.filter((seat) => seat.presence === 'here' || seat.player_id === playerId);
  const again = { ...settings, seats: expected.length < MIN_SEATS ? undefined : expected.length };
  try {
    const boards = await dealing;
    return await changeRace(services, code, async (trx, locked) => {
      const opened = await rematchOf(trx, locked);
      if (opened) return opened;
      const rematch = await insertRace(trx, services.timings, again, boards, locked);
      for (const { pace } of expected) if (pace) await seatBot(trx, rematch, pace);
      await updateRace(trx, code, { rematch });
      return rematch;
    });
  } finally {
    rematchBoards.delete(code);
  }
}

/** Undefined also when the rematch has expired. */
async function rematchOf(db: Database, { rematch }: RaceRow): Promise<string | undefined> {
  const race = db.selectFrom('races').select('code').where('code', '=', rematch);
  return (await race.executeTakeFirst())?.code;
}

/** All boards are found at once, so that an impossible one is refused before anybody waits. */
async function dealRounds(services: DealingServices, settings: RaceSettings): Promise<string[]> {
  const { width, height, mines, grade, rounds } = settings;
  const boards: string[] = [];
  while (boards.length < rounds) {
    boards.push(
      JSON.stringify(await services.dealBoard({ spec: { width, height, mines }, grade })),
    );
  }
  return boards;
}

async function insertRace(
  trx: Database,
  timings: Timings,
  settings: RaceSettings,
  boards: readonly string[],
  before?: RaceRow,
): Promise<string> {
  const now = Date.now();
  for (;;) {
    const code = randomCode(RACE_CODE_LENGTH);
    const inserted = await trx
      .insertInto('races')
      .values({
        code,
        settings: JSON.stringify(settings),
        state: 'waiting',
        round: 0,
        revision: 0,
        next_seat: before?.next_seat ?? 0,
        created_at: now,
        rematch_of: before?.code ?? null,
        due_at: now + timings.emptyLobbyMs,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .executeTakeFirst();
    if (!inserted) continue;
    const rounds = boards.map((board, index) => ({ race_code: code, round: index + 1, board }));
    await trx.insertInto('rounds').values(rounds).execute();
    return code;
  }
}

/** A rematch grows for a newcomer, who can thus never take the seat of a player it waits for. */
async function isFull(
  trx: Database,
  race: RaceRow,
  seats: readonly SeatRow[],
  playerId?: string,
): Promise<boolean> {
  if (!race.rematch_of) return seats.length >= (settingsOf(race).seats ?? MAX_SEATS);
  const others = (await loadAwaited(trx, race, seats)).filter(
    (seat) => seat.player_id !== playerId,
  );
  return seats.length + others.length >= MAX_SEATS;
}

async function seatsForHost(trx: Database, race: RaceRow, playerId: string): Promise<SeatRow[]> {
  const seats = await loadSeats(trx, race.code);
  if (race.state !== 'waiting') throw new Refused('race-started');
  const awaited = await loadAwaited(trx, race, seats);
  if (hostOf({ seats, awaited })?.player_id !== playerId) throw new Refused('not-host');
  return seats;
}

async function seatBot(trx: Database, code: string, pace: BotPace): Promise<void> {
  const alike = (await loadSeats(trx, code)).filter((seat) => seat.pace === pace).length;
  const name = botName(pace, alike);
  const seat = await newSeatNumber(trx, code);
  await addSeat(trx, code, seat, { player_id: null, name, bot: 1, pace, present_until: null });
}

/** No two players ever get one number, so no client can mistake another's seat for its own. */
async function newSeatNumber(trx: Database, code: string): Promise<number> {
  const { next_seat } = await trx
    .updateTable('races')
    .set((eb) => ({ next_seat: eb('next_seat', '+', 1) }))
    .where('code', '=', code)
    .returning('next_seat')
    .executeTakeFirstOrThrow();
  return next_seat - 1;
}

function addSeat(
  trx: Database,
  code: string,
  seat: number,
  occupant: Pick<SeatRow, 'player_id' | 'name' | 'bot' | 'pace' | 'present_until'>,
): Promise<SeatRow> {
  return trx
    .insertInto('seats')
    .values({
      ...occupant,
      id: `${code}:${seat}`,
      race_code: code,
      seat,
      presence: 'here',
      walkover_points: 0,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
