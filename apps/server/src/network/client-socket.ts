import { setTimeout as sleep } from 'node:timers/promises';
import {
  Refused,
  socketRequests,
  type AnswerTo,
  type ReceivedWith,
  type SocketEvent,
} from '@minesweeper/protocol';
import type { Socket } from 'socket.io';
import { loadMoves } from '../games/hosted-game.ts';
import { LiveGame, resign } from '../games/live-game.ts';
import { startRankedGame, type Entrant } from '../games/ranked-games.ts';
import { findOwnGame } from '../games/snapshots.ts';
import { playerWithToken } from '../players/accounts.ts';
import { addBot, createRace, leaveRace, openRematch, startRace, takeSeat } from '../races/lobby.ts';
import { loadRace } from '../races/race-state.ts';
import { raceView } from '../races/race-view.ts';
import { parseRequest, type Gateway } from './gateway.ts';
import type { RaceRooms } from './race-rooms.ts';

/** A socket that goes on sending after this many refusals for speed in a row is closed. */
const MAX_IGNORED_WARNINGS = 500;
/** A socket is closed when this many messages wait for it to read the ones before. */
const MAX_UNSENT_MESSAGES = 2000;

export interface Caller {
  readonly address: string;
  readonly token: string | undefined;
  readonly bot: boolean;
}

type Handlers = { [E in SocketEvent]: (request: ReceivedWith<E>) => Promise<AnswerTo<E>> };

/** Answers the requests of one socket, until it closes. */
export function serveSocket(
  socket: Socket,
  caller: Caller,
  gateway: Gateway,
  rooms: RaceRooms,
): void {
  const { limits, monitor } = gateway;
  const handlers = handlersFor(socket, caller, gateway, rooms);
  let warnings = 0;

  async function answer(event: unknown, request: unknown): Promise<unknown> {
    await limits.spend(event === 'game:move' ? 'moves' : 'socketRequests', socket.id);
    warnings = 0;
    if (typeof event !== 'string' || !Object.hasOwn(handlers, event))
      throw new Refused('malformed');
    const known = event as SocketEvent;
    return handlers[known](parseRequest(socketRequests[known], request) as never);
  }

  socket.onAny((event: unknown, ...values: unknown[]) => {
    const last = values.at(-1);
    const reply = typeof last === 'function' ? (last as (answer: unknown) => void) : () => {};
    const began = performance.now();
    answer(event, values[0]).then(
      (answered) => {
        reply(answered);
        if (event === 'game:move') monitor.answeredMove(performance.now() - began);
      },
      (error: unknown) => {
        const refusal = monitor.refusalFor(error);
        reply(refusal.toJSON());
        if (refusal.refusal === 'too-fast' && ++warnings > MAX_IGNORED_WARNINGS) {
          socket.disconnect(true);
        }
      },
    );
  });
  socket.on('disconnect', () => rooms.leave(socket));
  closeWhenBackedUp(socket);
}

/** Engine.IO keeps whatever it cannot send yet, with no limit of its own. */
function closeWhenBackedUp({ conn }: Socket): void {
  let unsent = 0;
  conn.on('flush', () => (unsent = 0));
  conn.on('packetCreate', () => {
    if (++unsent === MAX_UNSENT_MESSAGES) conn.close(true);
  });
}

function handlersFor(socket: Socket, caller: Caller, gateway: Gateway, rooms: RaceRooms): Handlers {
  const { services, limits } = gateway;
  const { db, timings } = services;
  const { address, token, bot } = caller;
  let live: LiveGame | undefined;

  // Looked up for each request, because the player may have been removed since the handshake.
  async function player(): Promise<Entrant> {
    const { id, name } = await playerWithToken(db, token);
    return { id, name, bot };
  }

  /** Runs an action on a race. Only for a player without a seat in it may the code be a guess. */
  async function inRace<T>(code: string, act: (entrant: Entrant) => Promise<T>): Promise<T> {
    const entrant = await player();
    const seat = await db
      .selectFrom('seats')
      .select('id')
      .where('race_code', '=', code)
      .where('player_id', '=', entrant.id)
      .executeTakeFirst();
    return seat ? act(entrant) : limits.guess(address, () => act(entrant));
  }

  const nothing = (): Record<string, never> => ({});

  return {
    async 'race:create'(settings) {
      await player();
      await limits.spend('boards', address, settings.rounds);
      return { code: await createRace(services, settings) };
    },
    async 'race:join'({ code, watch }) {
      const seat = watch
        ? await limits.guess(address, () => loadRace(db, code).then(() => undefined))
        : await inRace(code, (entrant) => takeSeat(services, code, entrant));
      rooms.enter(socket, code, seat?.id);
      return { race: raceView(await loadRace(db, code), timings), seat: seat?.seat };
    },
    'race:start': ({ code }) =>
      inRace(code, ({ id }) => startRace(services, code, id)).then(nothing),
    'race:add-bot': ({ code, pace }) =>
      inRace(code, ({ id }) => addBot(services, code, id, pace)).then(nothing),
    async 'race:leave'({ code }) {
      await live?.settled();
      await inRace(code, ({ id }) => leaveRace(services, code, id));
      rooms.leave(socket, code);
      return {};
    },
    'race:rematch': ({ code }) =>
      inRace(code, async ({ id }) => {
        const allowBoards = (count: number): Promise<unknown> =>
          limits.spend('boards', address, count);
        return { code: await openRematch(services, code, id, allowBoards) };
      }),
    async 'ranked:start'({ level }) {
      const entrant = await player();
      await limits.spend('rankedGames', entrant.id);
      return { game: await startRankedGame(services, entrant, level) };
    },
    async 'game:attach'({ game }) {
      const { id } = await player();
      let row = await findOwnGame(db, game, id);
      // The answer waits for the countdown, so the board reaches everyone as early as it may.
      while (row.starts_at !== null && Date.now() < row.starts_at) {
        await sleep(row.starts_at - Date.now(), undefined, { ref: false });
        row = await findOwnGame(db, game, id);
      }
      if (bot && !row.bot && row.state === 'playing') {
        if (row.race_code) throw new Refused('not-seated');
        await db.updateTable('games').set({ bot: 1 }).where('id', '=', game).execute();
      }
      const attached = await LiveGame.attach(services, row);
      // A late look at the game of the round before must not unseat the one under way.
      if (attached.live || live?.row.id === game) live = attached.live;
      return attached.snapshot;
    },
    'game:move'(request) {
      if (live?.row.id !== request.game) throw new Refused('out-of-step');
      return live.move(request);
    },
    async 'game:resign'({ game, seq }) {
      await live?.settled();
      const row = await findOwnGame(db, game, (await player()).id);
      // What a stopped game shows includes its start, which nobody may see before the others.
      if (Date.now() < (row.starts_at ?? 0)) throw new Refused('not-yet');
      // A window that has fallen behind must not end a game that another is playing.
      const isBehind =
        seq !== undefined && row.state === 'playing' && (await loadMoves(db, game)).length > seq;
      if (isBehind) throw new Refused('out-of-step');
      return resign(services, row);
    },
  };
}
