// Everything that players and spectators are told about a race is put together here.
import { comparePerformances, type Performance } from '@minesweeper/core';
import type { RaceStanding, RaceView, RoundResult } from '@minesweeper/protocol';
import type { RaceRow } from '../database/tables.ts';
import type { Timings } from '../timings.ts';
import { progressAt, readScript } from './bot-script.ts';
import { hostOf, roundDeadline, winTimesOf, type RaceGame, type RaceState } from './race-state.ts';

const DID_NOT_PLAY: Performance = { cleared: 0, timeMs: 0, clicks: 0 };

export function raceView(state: RaceState, timings: Timings): RaceView {
  const { race, settings } = state;
  const now = Date.now();
  const isRunning = race.state === 'running';
  const startsInMs = (race.starts_at ?? 0) - now;
  const wins = winTimesOf(state, timings);
  const endsInMs = Math.max(0, roundDeadline(state, wins, timings) - now);
  return {
    code: race.code,
    revision: race.revision,
    state: race.state,
    settings,
    host: hostOf(state)?.seat,
    round: race.round,
    startsInMs: isRunning && startsInMs > 0 ? startsInMs : undefined,
    endsInMs: isRunning && wins.length > 0 ? endsInMs : undefined,
    rematch: race.rematch ?? undefined,
    standings: standingsOf(state),
  };
}

/** Best first. A round gives a point for each opponent beaten, so two players score as in a duel. */
export function standingsOf({ race, seats, games }: RaceState): RaceStanding[] {
  const results = seats.map(({ seat }) =>
    games.filter((game) => game.seat === seat).map((game) => resultOf(game, race)),
  );
  const inRound = (rounds: RoundResult[], round: number): Performance =>
    rounds.find((result) => result.round === round) ?? DID_NOT_PLAY;
  const beatenBy = (result: RoundResult): number =>
    results.filter((theirs) => comparePerformances(result, inRound(theirs, result.round)) > 0)
      .length;
  const points = results.map((mine, i) => sum(mine.map(beatenBy)) + seats[i].walkover_points);
  const standings = seats.map((seat, index): RaceStanding => {
    const rounds = results[index];
    return {
      seat: seat.seat,
      name: seat.name,
      place: 1 + points.filter((theirs) => theirs > points[index]).length,
      points: points[index],
      won: race.round > 0 && rounds.filter(({ state }) => state === 'won').length === race.round,
      cleared: sum(rounds.map(({ cleared }) => cleared)) / Math.max(1, race.round),
      timeMs: sum(rounds.map(({ timeMs }) => timeMs)),
      clicks: sum(rounds.map(({ clicks }) => clicks)),
      bot: seat.bot === 1,
      pace: seat.pace ?? undefined,
      presence: seat.presence,
      rating: seat.rating ?? undefined,
      ratingChange: seat.rating_change ?? undefined,
      rounds,
    };
  });
  return standings.sort((a, b) => a.place - b.place);
}

function resultOf(game: RaceGame, race: RaceRow): RoundResult {
  const { id, round, state, script, time_ms, clicks } = game;
  const progress = script ? progressAt(readScript(script), Date.now()) : (game.progress ?? 0);
  // How much the start opens is itself a fact about the board, so it waits for the countdown.
  const hasBegun = round !== race.round || Date.now() >= (race.starts_at ?? 0);
  const known = state === 'playing' ? Math.max(progress / 100, game.cleared) : game.cleared;
  const cleared = hasBegun || race.state === 'over' ? known : 0;
  return { round: round ?? 0, game: id, state, cleared, timeMs: time_ms, clicks };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
