import { MAX_SEATS, MIN_SEATS } from '@minesweeper/protocol';
import type { SolvedDeal } from '../boards/deal.ts';
import type { Database, GameRow, RaceRow, SeatRow } from '../database/tables.ts';
import { stopGame, storeEnd } from '../games/end-game.ts';
import { HostedGame } from '../games/hosted-game.ts';
import { newGameRow } from '../games/new-game-row.ts';
import { rateRace } from '../rankings/ratings.ts';
import type { Timings } from '../timings.ts';
import { finishOf, movesUntil, readScript, writeScript } from './bot-script.ts';
import { hostOf, loadRace, roundDeadline, winTimesOf, type RaceState } from './race-state.ts';
import { standingsOf } from './race-view.ts';

/** What a step did, or else the moment at which there will be something to do. */
type Next = 'changed' | 'expired' | number;

/** Makes every change that is due, and notes when the next one is. The race must be locked. */
export async function advanceRace(trx: Database, timings: Timings, code: string): Promise<void> {
  await trx
    .updateTable('seats')
    .set({ presence: 'away', present_until: Date.now() })
    .where('race_code', '=', code)
    .where('presence', '=', 'here')
    .where('present_until', '<=', Date.now())
    .execute();
  for (;;) {
    const state = await loadRace(trx, code);
    if (state.race.state === 'over') return;
    const advance = state.race.state === 'waiting' ? advanceLobby : advanceRound;
    const next = await advance(trx, timings, state);
    if (next === 'changed') continue;
    if (next === 'expired') await trx.deleteFrom('races').where('code', '=', code).execute();
    else if (next !== state.race.due_at) await updateRace(trx, code, { due_at: next });
    return;
  }
}

async function advanceLobby(trx: Database, timings: Timings, state: RaceState): Promise<Next> {
  const { race, settings, seats, awaited } = state;
  if (race.rematch_of && settings.seats) {
    // A rematch waits for just those who can still come. If too few are left, its host starts it.
    const count = Math.min(MAX_SEATS, seats.length + awaited.length);
    const wanted = count >= MIN_SEATS && (awaited.length > 0 || hostOf(state)) ? count : undefined;
    if (wanted !== settings.seats) {
      await updateRace(trx, race.code, {
        settings: JSON.stringify({ ...settings, seats: wanted }),
      });
      return 'changed';
    }
  }
  if (seats.length === settings.seats) {
    await beginRound(trx, timings, race, seats);
    return 'changed';
  }
  const people = seats.filter(({ player_id }) => player_id);
  const lastSeen = Math.max(race.created_at, ...people.map((seat) => seat.present_until ?? 0));
  const isEmpty = people.every(({ presence }) => presence !== 'here');
  const expiresAt = Math.min(
    race.created_at + timings.lobbyMs,
    isEmpty ? lastSeen + timings.emptyLobbyMs : Infinity,
  );
  if (Date.now() >= expiresAt) return 'expired';
  return Math.min(expiresAt, ...awaited.map((seat) => seat.present_until ?? Infinity));
}

export async function beginRound(
  trx: Database,
  timings: Timings,
  race: RaceRow,
  seats: readonly SeatRow[],
): Promise<void> {
  const round = race.round + 1;
  const starts_at = Date.now() + timings.countdownMs * (round === 1 ? 1 : 2);
  const { board } = await trx
    .deleteFrom('rounds')
    .where('race_code', '=', race.code)
    .where('round', '=', round)
    .returning('board')
    .executeTakeFirstOrThrow();
  const { deal, opening, solution } = JSON.parse(board) as SolvedDeal;
  const shared = { race_code: race.code, round, starts_at, deal: JSON.stringify(deal) };
  const games = seats
    .filter(({ presence }) => presence !== 'left')
    .map(({ seat, player_id, bot, pace }) => {
      const script = pace && JSON.stringify(writeScript(solution, pace, starts_at));
      return newGameRow({ ...shared, seat, player_id, bot, script, cleared: opening / 100 });
    });
  await trx.insertInto('games').values(games).execute();
  await updateRace(trx, race.code, { state: 'running', round, starts_at });
}

async function advanceRound(trx: Database, timings: Timings, state: RaceState): Promise<Next> {
  const { race, seats } = state;
  const now = Date.now();
  const playing = state.games.filter((game) => game.state === 'playing');
  if (playing.length === 0) {
    await endRound(trx, timings, state);
    return 'changed';
  }

  const bots = playing.flatMap(({ id, script }) => {
    return script ? [{ id, finishesAt: finishOf(readScript(script)) }] : [];
  });
  const botTimes = bots.map(({ finishesAt }) => finishesAt - (race.starts_at ?? 0));
  const deadline = roundDeadline(state, [...winTimesOf(state, timings), ...botTimes], timings);
  const waitsUntil = (number: number | null): number => {
    const seat = seats.find((candidate) => candidate.seat === number);
    if (!seat || seat.presence === 'left') return now;
    if (seat.presence === 'here') return Infinity;
    // Time away from the lobby does not count: a phone drops its link while its owner invites others.
    const since = Math.max(seat.present_until ?? 0, race.round === 1 ? (race.starts_at ?? 0) : 0);
    return since + timings.awayMs;
  };
  const people = playing.filter(({ script }) => !script);
  const ends = [
    ...bots.map(({ id, finishesAt }) => ({ id, at: Math.min(deadline, finishesAt) })),
    ...people.map(({ id, seat }) => ({ id, at: Math.min(deadline, waitsUntil(seat)) })),
  ];
  // How a bot's game ends is already known, so nobody has to sit and watch it.
  const due = people.length === 0 ? ends : ends.filter(({ at }) => at <= now);
  for (const { id, at } of due) {
    const row = trx.selectFrom('games').selectAll().where('id', '=', id);
    const game = await row.executeTakeFirstOrThrow();
    await (game.script ? finishBotGame : stopGame)(trx, timings, game, at);
  }
  if (due.length > 0) return 'changed';
  // The end of the countdown changes nothing here, but spectators get the start's progress then.
  const startsAt = race.starts_at ?? 0;
  return Math.min(now < startsAt ? startsAt : Infinity, ...ends.map(({ at }) => at));
}

async function finishBotGame(
  trx: Database,
  timings: Timings,
  row: GameRow,
  at: number,
): Promise<void> {
  const hosted = await HostedGame.rebuild(row, movesUntil(readScript(row.script ?? '[]'), at));
  hosted.setClock(at);
  await storeEnd(trx, timings, row, hosted.game);
}

async function endRound(trx: Database, timings: Timings, state: RaceState): Promise<void> {
  const { race, settings, seats } = state;
  await trx.updateTable('games').set({ public_at: 0 }).where('race_code', '=', race.code).execute();
  const remaining = seats.filter(({ presence }) => presence !== 'left');
  const isContest = remaining.length > 1 && remaining.some(({ player_id }) => player_id);
  if (race.round < settings.rounds && isContest) return beginRound(trx, timings, race, seats);

  await trx.deleteFrom('rounds').where('race_code', '=', race.code).execute();
  await updateRace(trx, race.code, { state: 'over', due_at: null });
  // Whoever left loses the rounds that are not played, or quitting would be a way to keep a lead.
  const walkover_points = (settings.rounds - race.round) * (seats.length - remaining.length);
  if (walkover_points > 0) {
    await trx
      .updateTable('seats')
      .set({ walkover_points })
      .where('race_code', '=', race.code)
      .where('presence', '!=', 'left')
      .execute();
  }
  const standings = standingsOf(walkover_points > 0 ? await loadRace(trx, race.code) : state);
  const places = new Map(standings.map(({ seat, place }) => [seat, place]));
  const finishers = seats.map((seat) => ({ seat, place: places.get(seat.seat) ?? seats.length }));
  await rateRace(trx, finishers);
}

export async function updateRace(
  trx: Database,
  code: string,
  changes: Partial<RaceRow>,
): Promise<void> {
  await trx.updateTable('races').set(changes).where('code', '=', code).execute();
}
