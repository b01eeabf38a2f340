import { explain, type BotMaker } from '@minesweeper/arena';
import {
  boardAfter,
  gridOf,
  MinesweeperError,
  type GameRecord,
  type Player,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/online';
import { reconnecting } from '@minesweeper/messages/race';
import type { OnlinePlayer, RaceEntry } from '@minesweeper/play/online';
import { isRefused, type GameEnd, type RankedLevel } from '@minesweeper/protocol';
import {
  playRemotely,
  RemoteGame,
  RemoteRace,
  type Connection,
} from '@minesweeper/protocol/client';
import { worded } from '../console/printer.ts';
import type { Reporter } from './reporter.ts';

/** Seats a bot in a race, and plays each round with a new Player, as the arena does. */
export function raceBot(
  player: OnlinePlayer,
  makeBot: BotMaker,
  entry: RaceEntry,
  reporter: Reporter,
): Promise<void> {
  return withConnection(player, async (connection) => {
    const code =
      typeof entry === 'string' ? entry : (await connection.ask('race:create', entry)).code;
    const race = await RemoteRace.join(connection, code);
    if (race.seat === undefined) throw new MinesweeperError('server', text.noSeat());
    reporter.seated(code);
    for (let played = 0; race.view.state !== 'over';) {
      await race.until(({ state, round }) => state === 'over' || round > played);
      const result = race.myRound;
      played = race.view.round;
      if (result?.state !== 'playing') continue;
      const game = await RemoteGame.attach(connection, result.game);
      const bot = makeBot({ seed: game.id });
      const stop = race.subscribe(() => {
        const { state } = race.me?.rounds.find(({ round }) => round === played) ?? {};
        if (state === 'stopped') game.refresh();
      });
      await play(player, bot, game).catch(async (error: unknown) => {
        // The others should not wait for a bot that has failed.
        await race.leave().catch(() => {});
        throw error;
      });
      stop();
      await race.until(({ state, round }) => state === 'over' || round > played);
      await showMines(player, bot, game.id);
    }
    reporter.over(race.view);
  });
}

export function rankBot(
  player: OnlinePlayer,
  makeBot: BotMaker,
  level: RankedLevel,
): Promise<{ game: string; end: GameEnd }> {
  return withConnection(player, async (connection) => {
    const { game } = await connection.ask('ranked:start', { level });
    const bot = makeBot({ seed: game });
    const end = await play(player, bot, await RemoteGame.attach(connection, game));
    await showMines(player, bot, game);
    return { game, end };
  });
}

async function withConnection<T>(
  player: OnlinePlayer,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const connection = await player.connect();
  let wasWell = true;
  connection.subscribe(() => {
    if (wasWell && connection.trouble) console.error(worded(reconnecting()));
    wasWell = !connection.trouble;
  });
  return work(connection).finally(() => connection.close());
}

async function play({ name }: OnlinePlayer, bot: Player, game: RemoteGame): Promise<GameEnd> {
  try {
    return await playRemotely(bot, game);
  } catch (cause) {
    if (cause === game.failure) throw cause;
    const message = text.botFailed({ name, reason: explain(cause) });
    throw new MinesweeperError('player-failed', message, { cause });
  } finally {
    game.close();
  }
}

/** A Player's `finish` is its one sight of the mines, which a lost daily board does not give. */
async function showMines(player: OnlinePlayer, bot: Player, game: string): Promise<void> {
  let record: GameRecord;
  try {
    record = await player.record(game);
  } catch (error) {
    if (isRefused(error, 'not-yet')) return;
    throw error;
  }
  const { timeMs, clicks, outcome } = record;
  const { exploded } = boardAfter(record);
  const result = { won: outcome === 'won', grid: gridOf(record), exploded, timeMs, clicks, record };
  await Promise.resolve(bot.finish(result));
}
