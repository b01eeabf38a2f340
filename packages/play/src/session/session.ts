import * as text from '@minesweeper/messages/session';
import type { Redraw } from '../board/scene.ts';
import { freePlay } from '../modes/free.ts';
import type { SessionAction } from '../modes/mode.ts';
import { readSettings } from '../settings/settings.ts';
import { buildState } from './build-state.ts';
import { checkAction } from './check-action.ts';
import { GameSwitcher } from './game-switcher.ts';
import { driveBot } from './help-actions.ts';
import { Interruptions } from './interruptions.ts';
import { isNewcomer } from './lesson-links.ts';
import type { Parts } from './parts.ts';
import { perform } from './perform.ts';
import { Redraws } from './redraws.ts';
import { Services, type SessionOptions } from './services.ts';
import type { SessionState } from './state.ts';

/** `cells` are those that may look different from the last call. */
export type StateListener = (state: SessionState, cells: Redraw) => void;

/** These do not wait behind the solver, but call it off. */
const INTERRUPTING: readonly SessionAction['type'][] = ['cancel', 'new', 'retry', 'level'];

/** All that happens at a front end, which sends it actions and draws its state. */
export class Session {
  readonly #parts: Parts;
  readonly #listeners = new Set<StateListener>();
  readonly #redraws = new Redraws();
  #queue: Promise<void> = Promise.resolve();
  #state: SessionState | undefined;
  #isAnnounced = true;
  #isOpen = false;

  private constructor(options: SessionOptions) {
    const services = new Services(options, {
      changed: (cells) => this.#changed(cells),
      dispatch: (action) => this.dispatch(action),
      enqueue: (step) => this.#enqueue(step),
    });
    const games = new GameSwitcher(services);
    this.#parts = { services, games, interruptions: new Interruptions(services) };
  }

  /** Reads the settings and deals a board for free play. Dispatch `restore` or `enter` for another. */
  static async open(options: SessionOptions): Promise<Session> {
    const session = new Session(options);
    const { services, games } = session.#parts;
    services.settings = readSettings(
      (await services.storeQueue.use((store) => store.settings())) ?? {},
    );
    // Earlier renames were of whoever had the name then.
    services.givenName = options.name;
    session.#parts.offersTutorial =
      options.offersTutorial && (await services.storeQueue.use(isNewcomer));
    const problems = services.notices.shown;
    await games.enter(options.mode ?? freePlay(options.boards));
    for (const { message, tone } of problems) services.notices.append(message, tone);
    session.#isOpen = true;
    return session;
  }

  get state(): SessionState {
    return (this.#state ??= buildState(this.#parts));
  }

  /** Calls the listener after each change, and returns the way to stop that. */
  subscribe(listener: StateListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Does the action in its turn, so a burst of input neither meets a stale board nor loses a move.
   * It resolves once the hint or the save that the action began is done too. It never rejects: a
   * failure becomes a notice, and so does an action that is malformed.
   */
  async dispatch(action: SessionAction): Promise<void> {
    const { services } = this.#parts;
    try {
      checkAction(action);
    } catch (error) {
      return this.#enqueue(() => services.notices.fail(error));
    }
    // These come by the hundred and change nothing that is drawn, so no listener hears of them.
    if (action.type === 'pointer')
      return (this.#queue = this.#queue.then(() => void perform(this.#parts, action)));
    const cancelsWork = action.type === 'cancel' && services.jobs.progress !== undefined;
    if (INTERRUPTING.includes(action.type)) services.jobs.cancel();
    await this.#enqueue(async () => {
      if (cancelsWork) services.notices.replace(text.cancelled());
      await perform(this.#parts, action);
    });
    await services.settled();
  }

  /** Saves the game in progress and stops every timer. Later actions are ignored. */
  async close(): Promise<void> {
    const { services, games } = this.#parts;
    services.jobs.cancel();
    await this.#enqueue(() => {
      const { current } = games;
      this.#isOpen = false;
      services.ticker.follow(undefined);
      if (current.underWay) current.host.setPaused?.(true);
      services.inBackground(services.storeQueue.catchUp());
      services.inBackground(current.autosave.detach());
      current.close();
    });
    await services.settled();
  }

  #enqueue(step: () => unknown): Promise<void> {
    return (this.#queue = this.#queue.then(async () => {
      if (!this.#isOpen) return;
      try {
        await step();
      } catch (error) {
        this.#parts.services.notices.fail(error);
      }
      this.#followUp();
      this.#changed();
    }));
  }

  /** Brings the pause, the bot, the clock and the save into line with whatever just happened. */
  #followUp(): void {
    if (!this.#isOpen) return;
    const { games, interruptions } = this.#parts;
    const { current } = games;
    interruptions.apply(current);
    driveBot(this.#parts);
    this.#followClock();
    current.autosave.saveSoon();
  }

  #followClock(): void {
    const { host, underWay } = this.#parts.games.current;
    this.#parts.services.ticker.follow(this.#isOpen && underWay && !host.paused ? host : undefined);
  }

  // Listeners hear once of all the changes that one step made.
  #changed(cells: Redraw = []): void {
    this.#state = undefined;
    this.#redraws.report(cells);
    if (!this.#isAnnounced || !this.#isOpen) return;
    this.#isAnnounced = false;
    queueMicrotask(() => {
      this.#isAnnounced = true;
      // A server starts and ends a game without any action here.
      this.#followClock();
      const { state } = this;
      const redraw = this.#redraws.take(this.#parts, state);
      for (const listener of this.#listeners) listener(state, redraw);
    });
  }
}
