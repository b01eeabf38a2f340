import { reasonOf, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/race';
import { BOT_PACES, type RaceView, type SentWith } from '@minesweeper/protocol';
import { RemoteGame, RemoteRace, type Connection } from '@minesweeper/protocol/client';
import { boardTitle } from '@minesweeper/scores';
import type { GameHost } from '../../game/host.ts';
import type { Mode, ModeContext, ModeDisplay, ModeStarter, SessionAction } from '../mode.ts';
import { leadingTo, refuseOnServer, warningOf } from './fair-play.ts';
import { giveUpSeat } from './give-up-seat.ts';
import { OnlinePlayer } from './online-player.ts';
import type { OnlineServer } from './online-server.ts';
import { gamesToReview, raceChoices } from './race-choices.ts';
import { raceSheet } from './race-sheet.ts';
import { noGame, ServerGame } from './server-game.ts';

/**
 * The choice that puts a round's game on the screen. It waits in the Session's queue, so the player
 * may have gone on to another mode before its turn. There a plain `new` would give up their game.
 */
const SHOW_ARRIVED = 'arrived';

/** The code of a race, or the settings of a new one. */
export type RaceEntry = string | SentWith<'race:create'>;

export interface RaceOptions {
  /** Hears the code of the race and of each rematch, and undefined when the player has gone on. */
  readonly onPlace?: (code: string | undefined) => void;
  readonly onOver?: (view: RaceView) => void;
}

/** A race on a server, with its rematches. Given only a server, it watches without a seat. */
export function race(
  who: OnlinePlayer | OnlineServer,
  entry: RaceEntry,
  options: RaceOptions = {},
): ModeStarter {
  const [player, server] = who instanceof OnlinePlayer ? [who, who.server] : [undefined, who];
  const destination = typeof entry === 'string' ? destinationOf(server, player, entry) : undefined;
  return leadingTo(destination, async (context) => {
    const connection = await who.connect();
    try {
      const code =
        typeof entry === 'string' ? entry : (await connection.ask('race:create', entry)).code;
      const joined = await RemoteRace.join(connection, code, !player);
      return new Race({ server, player, connection, context, options }, joined);
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}

function destinationOf(
  server: OnlineServer,
  player: OnlinePlayer | undefined,
  code: string,
): string {
  return `${server.url} ${player?.name} ${code}`;
}

interface Surroundings {
  readonly server: OnlineServer;
  readonly player: OnlinePlayer | undefined;
  readonly connection: Connection;
  readonly context: ModeContext;
  readonly options: RaceOptions;
}

class Race implements Mode {
  readonly #with: Surroundings;
  readonly #closing = new AbortController();
  #race: RemoteRace;
  /** What is on the screen. It is undefined until the Session has taken the first board. */
  #host: GameHost | undefined;
  /** The id of the latest game that was asked for, and the game once it has arrived. */
  #asked: string | undefined;
  #arrived: ServerGame | undefined;
  #toldOver = false;
  #gamesPage: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #leaving: Promise<unknown> | undefined;

  constructor(surroundings: Surroundings, joined: RemoteRace) {
    this.#with = surroundings;
    this.#race = joined;
  }

  get #game(): ServerGame | undefined {
    return this.#host instanceof ServerGame ? this.#host : undefined;
  }

  get #isOver(): boolean {
    return this.#race.view.state === 'over' || this.#race.failure !== undefined;
  }

  /** The lobby's covered board, then each round's game as it arrives, and then the rematch's lobby. */
  async nextGame(): Promise<GameHost> {
    const arrived = this.#arrived;
    this.#arrived = undefined;
    if (arrived) {
      this.#host = arrived;
      if (!arrived.ending && arrived.clicks === 1) this.#with.context.tell(text.go());
      this.#update();
      return arrived;
    }
    if (this.#host) await this.#joinRematch();
    const { player, options } = this.#with;
    const { code, settings } = this.#race.view;
    this.#host = noGame(settings);
    this.#toldOver = false;
    this.#gamesPage = undefined;
    this.#race.subscribe(() => this.#update());
    if (this.#race.me) void player?.noteRace(code);
    options.onPlace?.(code);
    this.#update();
    return this.#host;
  }

  refuses(action: SessionAction): Message | undefined {
    const { server, player } = this.#with;
    const { view, seat } = this.#race;
    if (action.type === 'new') {
      if (this.#arrived) return undefined;
      if (this.#race.failure) return reasonOf(this.#race.failure);
      if (!this.#isOver) return text.notUntilOver();
      return seat === undefined && !view.rematch ? text.noRematchYet() : undefined;
    }
    if (action.type === 'retry' && !this.#isOver) return text.notUntilOver();
    // A player who only watches may ask again for a seat, since one may have come free.
    const isThere = !player || seat !== undefined;
    const here = isThere ? destinationOf(server, player, view.code) : undefined;
    return refuseOnServer(this.#host as GameHost, action, here);
  }

  costOfLeaving(): Message | undefined {
    return this.#holdsSeat ? text.cost() : undefined;
  }

  finished(): Message[] {
    this.#game?.tellResult(this.#with.context);
    this.#update();
    return [];
  }

  async stored({ id }: GameRecord): Promise<void> {
    await this.#with.player?.owe(id, false);
  }

  /** The server keeps the race, and its link leads back to it. */
  save(): undefined {
    return undefined;
  }

  display(): ModeDisplay {
    const { server, connection } = this.#with;
    const { view, failure } = this.#race;
    const { code, round, settings } = view;
    const board = boardTitle(settings);
    const { rounds } = settings;
    const gamesPage = this.#gamesPage;
    const headline = failure
      ? reasonOf(failure)
      : gamesPage === undefined
        ? undefined
        : text.whoseGame();
    const isPlaying = this.#game?.takesMoves ?? false;
    return {
      title:
        rounds > 1 && round > 0
          ? text.titleOfRound({ code, round, rounds, board })
          : text.title({ code, board }),
      sheet: headline ? { headline } : raceSheet(this.#race, server.linkTo(code)),
      choices: raceChoices(this.#race, { isPlaying, gamesPage }),
      waiting: !this.#game || headline !== undefined,
      warning: failure ? undefined : warningOf(connection),
    };
  }

  async choose(id: string): Promise<SessionAction | undefined> {
    if (id === SHOW_ARRIVED) return this.#arrived && { type: 'new' };
    const pace = BOT_PACES.find((pace) => pace === id);
    const picked = gamesToReview(this.#race.view).find((game) => game.id === id);
    if (picked) return { type: 'review', record: await this.#with.server.record(picked.game) };
    if (pace) await this.#race.addBot(pace);
    else if (id === 'start') await this.#race.start();
    else this.#gamesPage = id === 'back' ? undefined : (this.#gamesPage ?? -1) + 1;
    return undefined;
  }

  left(): void {
    const { options, player } = this.#with;
    options.onPlace?.(undefined);
    if (player && this.#holdsSeat) this.#leaving = giveUpSeat(player, this.#race);
  }

  close(): void {
    const close = (): void => this.#with.connection.close();
    clearTimeout(this.#timer);
    this.#closing.abort();
    this.#race.close();
    void Promise.resolve(this.#leaving).then(close, close);
  }

  /** Whether the player has a game to play, now or in a later round. */
  get #holdsSeat(): boolean {
    const { view, me, myRound } = this.#race;
    const isDone = view.round === view.settings.rounds && myRound?.state !== 'playing';
    return me !== undefined && me.presence !== 'left' && !isDone && !this.#isOver;
  }

  async #joinRematch(): Promise<void> {
    const { connection } = this.#with;
    const before = this.#race;
    const onlyWatches = before.seat === undefined;
    const code = onlyWatches ? (before.view.rematch ?? '') : await before.rematch();
    this.#race = await RemoteRace.join(connection, code, onlyWatches && !this.#with.player);
    this.#asked = undefined;
    before.close();
  }

  /** Brings the board, the mines and the countdown into line with what the server last said. */
  #update(): void {
    if (this.#closing.signal.aborted) return;
    const { context, options, player } = this.#with;
    const { view, me, myRound, startsInMs, endsInMs } = this.#race;
    const game = this.#game;
    const result = me?.rounds.find((round) => round.game === game?.remote.id);
    if (game && result) {
      // The answer to a last move may be right behind, so the server is not asked at once.
      if (result.state !== 'playing') game.remote.refresh(result.state === 'stopped' ? 0 : 1000);
      if (view.state === 'over' || result.round < view.round) void game.fetchRecord();
    }
    if (player && myRound && myRound.game !== this.#asked) this.#attach(player, myRound.game);
    if (view.state === 'over' && !this.#toldOver) {
      this.#toldOver = true;
      options.onOver?.(view);
    }
    clearTimeout(this.#timer);
    const leftMs = startsInMs || endsInMs;
    if (leftMs) this.#timer = setTimeout(() => this.#update(), (leftMs % 1000) + 5);
    context.changed();
  }

  #attach(player: OnlinePlayer, id: string): void {
    const { connection, context } = this.#with;
    const { signal } = this.#closing;
    this.#asked = id;
    RemoteGame.attach(connection, id, signal).then(
      (remote) => {
        if (signal.aborted || this.#asked !== id) return remote.close();
        this.#arrived = new ServerGame(remote, player);
        return context.dispatch({ type: 'choose', id: SHOW_ARRIVED });
      },
      (error: unknown) => signal.aborted || context.tell(reasonOf(error), 'warning'),
    );
  }
}
