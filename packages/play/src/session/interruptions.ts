import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { GameHost } from '../game/host.ts';
import type { CurrentGame } from './current-game.ts';
import type { Services } from './services.ts';
import type { OpenQuestion } from './state.ts';

/** What stands between the player and the board: a question, or a front end's panel. */
export class Interruptions {
  readonly #services: Services;
  #asked: { readonly question: OpenQuestion; readonly goAhead: () => unknown } | undefined;
  /** The game that was paused only because of this, and goes on by itself afterwards. */
  #paused: GameHost | undefined;
  #host: GameHost | undefined;
  panelOpen = false;

  constructor(services: Services) {
    this.#services = services;
  }

  get question(): OpenQuestion | undefined {
    return this.#asked?.question;
  }

  get blockMoves(): boolean {
    return this.panelOpen || this.#asked !== undefined;
  }

  /** Does `goAhead` at once if it costs nothing, and otherwise once the player has agreed. */
  async confirm(cost: Message | undefined, goAhead: () => unknown): Promise<void> {
    const { options, notices } = this.#services;
    if (cost && options.asks !== false) {
      const question = { message: text.question({ cost }), yes: text.yes(), no: text.no() };
      this.#asked = { question, goAhead };
      return;
    }
    await goAhead();
    if (cost) notices.append(cost);
  }

  async answer(yes: boolean): Promise<void> {
    const asked = this.#asked;
    this.#asked = undefined;
    if (yes) await asked?.goAhead();
  }

  /** Keeps a game paused afterwards, as when the player left the window meanwhile. */
  stayPaused(): void {
    this.#paused = undefined;
  }

  /** Pauses a running game behind a question or a panel, and lets it go on when both have gone. */
  apply(game: CurrentGame): void {
    const { host } = game;
    // Another window or a server can replace the game that a question was about.
    if (this.#host && this.#host !== host) this.#asked = undefined;
    this.#host = host;
    if (this.blockMoves) {
      if (host.paused || !mayPause(game)) return;
      host.setPaused?.(true);
      this.#paused = host;
    } else {
      if (this.#paused === host) host.setPaused?.(false);
      this.#paused = undefined;
    }
  }
}

export function mayPause({ host, mode, underWay }: CurrentGame): boolean {
  return underWay && host.setPaused !== undefined && !mode.refuses({ type: 'pause' });
}
