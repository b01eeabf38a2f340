import { MinesweeperError, reasonOf } from '@minesweeper/core';
import {
  keysOf,
  type Coach,
  type Keys,
  type Progress,
  type Session,
  type SessionAction,
  type SessionState,
  type StateListener,
} from '@minesweeper/play';
import type { Store } from '@minesweeper/storage';
import { computed, effect, signal, type Signal } from '@preact/signals';
import { PanelStack } from './panel-stack.ts';

export { loaded } from './loaded.ts';

export interface ClientProps {
  readonly client: Client;
}

/** What every component is given: the Session's state, the way to act on it, and the open panels. */
export class Client {
  readonly panels: PanelStack = new PanelStack();
  /** Slow work that is not the Session's and goes on beside the game, such as an import. */
  readonly background: Signal<Progress | undefined> = signal();
  readonly store: Store;
  readonly coach: Coach;
  readonly #session: Session;
  readonly #state: Signal<SessionState>;
  readonly #settings = computed(() => this.state.settings);

  constructor(session: Session, store: Store, coach: Coach) {
    this.#session = session;
    this.store = store;
    this.coach = coach;
    this.#state = signal(session.state);
    session.subscribe((state) => {
      const { report } = state;
      const isNew = report !== this.#state.peek().report;
      this.#state.value = state;
      // A report is shown by the panel that has its type for a name.
      if (report && isNew) this.panels.open(report.type, report);
    });
    const hasPanel = computed(() => this.panels.shown.length > 0);
    effect(() => this.dispatch({ type: 'panel', open: hasPanel.value }));
  }

  /** A component that reads it is drawn again when it changes. */
  get state(): SessionState {
    return this.#state.value;
  }

  /** The keys in force, with those that the player has rebound. */
  get keys(): Keys {
    return keysOf(this.#settings.value);
  }

  dispatch(action: SessionAction): void {
    void this.#session.dispatch(action);
  }

  /** Closes all panels first, so that the player sees what the action does, or the question it raises. */
  play(action: SessionAction): Promise<void> {
    this.panels.closeAll();
    return this.#session.dispatch(action);
  }

  /** For an action from a panel that stays open. It throws the Session's refusal, for the panel to show. */
  async attempt(action: SessionAction): Promise<void> {
    const before = this.#session.state.notices;
    await this.#session.dispatch(action);
    const refusal = this.#session.state.notices.find(
      (notice) => !before.includes(notice) && ['info', 'warning'].includes(notice.tone),
    );
    if (refusal) throw new MinesweeperError('bad-command', refusal.message);
  }

  /** Takes up the newest unfinished game, if there is one. */
  resumeNewest(): Promise<void> {
    return this.#session.dispatch({ type: 'restore', quiet: true });
  }

  /** Shows why something failed, among the game's messages. */
  fail(error: unknown): void {
    this.dispatch({ type: 'tell', message: reasonOf(error), tone: 'warning' });
  }

  /** For the board, which draws only the cells that changed. */
  subscribe(listener: StateListener): () => void {
    return this.#session.subscribe(listener);
  }
}
