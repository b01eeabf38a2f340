import { specOf, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/race';
import type { RankedLevel } from '@minesweeper/protocol';
import { RemoteGame, type Connection } from '@minesweeper/protocol/client';
import { boardTitle } from '@minesweeper/scores';
import { freePlay } from '../free.ts';
import { refuseOtherStart } from '../marked-start.ts';
import type {
  Choice,
  Mode,
  ModeContext,
  ModeDisplay,
  ModeStarter,
  SessionAction,
} from '../mode.ts';
import { leadingTo, leaveChoice, refuseOnServer, warningOf } from './fair-play.ts';
import type { OnlinePlayer } from './online-player.ts';
import { ServerGame } from './server-game.ts';

export interface RankedOptions {
  /** Hears when the mode begins, and gets undefined when the player has gone on to another. */
  readonly onPlace?: (level: RankedLevel | undefined) => void;
}

/** Solo games that a server deals and times. A game still under way there is taken up again. */
export function ranked(
  player: OnlinePlayer,
  level: RankedLevel,
  options: RankedOptions = {},
): ModeStarter {
  return leadingTo(
    destinationOf(player, level),
    async (context) => new Ranked(player, level, await player.connect(), context, options),
  );
}

function destinationOf({ server, name }: OnlinePlayer, level: RankedLevel): string {
  return `${server.url} ${name} ${level}`;
}

class Ranked implements Mode {
  readonly #player: OnlinePlayer;
  readonly #level: RankedLevel;
  readonly #connection: Connection;
  readonly #context: ModeContext;
  readonly #options: RankedOptions;
  #current: ServerGame | undefined;
  #resigning: Promise<unknown> | undefined;
  /** The player is giving the game up for the next one, and needs no word that it was stopped. */
  #isReplacing = false;

  constructor(
    player: OnlinePlayer,
    level: RankedLevel,
    connection: Connection,
    context: ModeContext,
    options: RankedOptions,
  ) {
    this.#player = player;
    this.#level = level;
    this.#connection = connection;
    this.#context = context;
    this.#options = options;
    connection.subscribe(() => context.changed());
    // The link may have dropped between the end of a game and the arrival of its mines.
    connection.onConnect(() => void this.#current?.fetchRecord());
  }

  get #game(): ServerGame {
    return this.#current as ServerGame;
  }

  async nextGame(): Promise<ServerGame> {
    const connection = this.#connection;
    const before = this.#current;
    // The server allows one game at a level, so here the old one has to go before the new is dealt.
    if (before?.takesMoves) {
      this.#isReplacing = true;
      await before.remote.resign().finally(() => (this.#isReplacing = false));
    }
    const { game } = await connection.ask('ranked:start', { level: this.#level });
    const remote = new RemoteGame(connection, await connection.ask('game:attach', { game }));
    this.#current = new ServerGame(remote, this.#player);
    if (before) void this.#player.collectGames();
    if (this.#game.started) this.#context.tell(text.rankedIsBack());
    else if (!before) this.#context.tell(text.rankedNote());
    this.#options.onPlace?.(this.#level);
    return this.#game;
  }

  refuses(action: SessionAction): Message | undefined {
    const game = this.#game;
    const here = game.takesMoves ? destinationOf(this.#player, this.#level) : undefined;
    return refuseOnServer(game, action, here) ?? refuseOtherStart(game, action);
  }

  costOfLeaving(): Message | undefined {
    if (!this.#game.started || !this.#game.takesMoves) return undefined;
    return this.#level === 'daily' ? text.dailyCost() : text.rankedCost();
  }

  leadsTo(action: 'new' | 'retry'): ModeStarter | undefined {
    return action === 'new' && this.#level === 'daily' ? freePlay() : undefined;
  }

  finished(): Message[] {
    if (this.#isReplacing) return [];
    this.#game.tellResult(this.#context);
    void this.#game.fetchRecord();
    return [];
  }

  async stored({ id, outcome }: GameRecord): Promise<void> {
    await this.#player.owe(id, false);
    if (outcome !== 'won') return;
    const { entries } = await this.#player.api.leaderboard({ level: this.#level, period: 'today' });
    const place = entries.find(({ game }) => game === id)?.place;
    if (place && this.#game.remote.id === id)
      this.#context.tell(text.placeToday({ place }), 'record');
  }

  /** The server keeps the game. */
  save(): undefined {
    return undefined;
  }

  display(): ModeDisplay {
    const board = boardTitle(specOf(this.#game.view));
    const title = this.#level === 'daily' ? text.dailyTitle() : text.rankedTitle({ board });
    return {
      title,
      choices: this.#game.takesMoves ? undefined : this.#choices(),
      warning: warningOf(this.#connection),
    };
  }

  #choices(): Choice[] {
    const again: Choice = {
      id: 'again',
      label: text.playAgain(),
      action: { type: 'new' },
      key: 'y',
    };
    return this.#level === 'daily' ? [leaveChoice()] : [again, leaveChoice()];
  }

  /**
   * The daily board has only one try, so it stays open to come back to. So does a game that is
   * untouched, which another window may be about to play.
   */
  left(): void {
    this.#options.onPlace?.(undefined);
    if (this.#level === 'daily' || this.#game.clicks === 0) return;
    this.#resigning = this.#game.remote.resign().then(() => this.#player.collectGames());
  }

  close(): void {
    const close = (): void => this.#connection.close();
    void Promise.resolve(this.#resigning).then(close, close);
  }
}
