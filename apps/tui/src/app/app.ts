import { setImmediate as nextTurn } from 'node:timers/promises';
import { MinesweeperError, systemClock, type Clock, type GameRecord } from '@minesweeper/core';
import {
  actionOfControl,
  controlOfKey,
  isCursorMove,
  keysOf,
  type Keys,
  isScreenControl,
  type Coach,
  type Control,
  type Report,
  type Session,
  type SessionAction,
  type SessionState,
} from '@minesweeper/play';
import type { Store } from '@minesweeper/storage';
import { Canvas } from '../drawing/canvas.ts';
import { GameView } from '../game/game-view.ts';
import { SharePage } from '../pages/sharing.ts';
import type { Invitation } from '../pages/online/connect.ts';
import type { Capabilities } from '../terminal/capabilities.ts';
import type { Input } from '../terminal/input.ts';
import { latinKey } from '../terminal/keyboard-layouts.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type * as LatePages from './late-pages.ts';
import { lookOf } from './look.ts';
import { MouseRouter } from './mouse-router.ts';
import { ViewStack } from './view-stack.ts';
import type { Host, SaveReplay, View } from './view.ts';

export interface TuiOptions {
  /** What to dispatch first, and a game to play back. */
  readonly opening?: readonly SessionAction[];
  readonly replay?: GameRecord;
  readonly invitation?: Invitation;
  /** Draws in ASCII for this run, whatever the settings say. */
  readonly ascii?: boolean;
  readonly saveReplay: SaveReplay;
  /** Hears the `language` setting whenever the player changes it. */
  readonly useLanguage?: (choice: string) => void;
}

export interface AppOptions extends TuiOptions {
  readonly session: Session;
  readonly store: Store;
  readonly coach: Coach;
  readonly terminal: Terminal;
  readonly capabilities: Capabilities;
  readonly clock?: Clock;
  onQuit(how: 'quit' | 'interrupt'): void;
  onSuspend(): void;
}

/** Joins the terminal to the Views: it sends input to the top one, and draws it. */
export class App implements Host {
  readonly coach: Coach;
  readonly saveReplay: SaveReplay;
  readonly #options: AppOptions;
  readonly #game = new GameView(this);
  readonly #views = new ViewStack(this.#game, {
    onCover: (open) => void this.dispatch({ type: 'panel', open }),
    onChange: () => {
      // The last frame showed another View.
      this.#mouse.canvas = undefined;
      this.redraw();
    },
  });
  readonly #inputs: Input[] = [];
  readonly #mouse: MouseRouter;
  #capabilities: Capabilities;
  #running = false;
  #frame: NodeJS.Immediate | undefined;
  #report: Report | undefined;
  #summary = '';
  #loading: Promise<void> | undefined;

  constructor(options: AppOptions) {
    this.coach = options.coach;
    this.saveReplay = options.saveReplay;
    this.#options = options;
    this.#capabilities = options.capabilities;
    this.#mouse = new MouseRouter(this.#views, options.clock ?? systemClock);
    let { language } = this.state.settings;
    options.session.subscribe(({ settings }) => {
      if (settings.language !== language) options.useLanguage?.(settings.language);
      language = settings.language;
    });
    options.session.subscribe((state, cells) => {
      const { report } = state;
      const summary = summaryOf(state);
      if (report && report !== this.#report) this.#openReport(report);
      // The end of each save is announced too, and it changes nothing that shows.
      if (cells.length > 0 || summary !== this.#summary) this.redraw();
      this.#summary = summary;
    });
  }

  get state(): SessionState {
    return this.#options.session.state;
  }

  /** Whether all input has been handled and drawn. */
  get isIdle(): boolean {
    const isBusy =
      this.#inputs.length > 0 || this.#frame || this.#loading || this.#options.terminal.awaitsInput;
    return !this.#running || !isBusy;
  }

  get keys(): Keys {
    return keysOf(this.state.settings);
  }

  /** The opening is not awaited, since dealing a duel's boards can take long enough to need Escape. */
  start(): void {
    const { terminal, opening = [], replay, invitation } = this.#options;
    this.#running = true;
    for (const action of opening) void this.dispatch(action);
    if (replay)
      this.#withPages((pages) => this.open(new pages.PlaybackView(this, replay, 'replay')));
    if (invitation) this.#withPages((pages) => this.open(new pages.ConnectPage(this, invitation)));
    this.redraw();
    terminal.listen({
      onInput: (input) => void this.#receive(input),
      onResize: () => this.redraw(),
      isPlayKey: (typed) => {
        const control = controlOfKey(latinKey(typed), this.keys) ?? '';
        return control === 'open' || control === 'flag' || isCursorMove(control);
      },
    });
    if (this.#capabilities.colour) terminal.askBackground();
  }

  /** Stops drawing, and saves the game. */
  async stop(): Promise<void> {
    this.#running = false;
    clearImmediate(this.#frame);
    this.#views.closePages();
    await this.#options.session.close();
  }

  /** Nobody is looking: stops the clock and covers the board. It resolves once that is saved. */
  lookAway(): Promise<void> {
    this.#views.top.leave?.();
    return this.dispatch({ type: 'away' });
  }

  /** However many changes come at once, they make one frame. */
  redraw(): void {
    if (this.#running) this.#frame ??= setImmediate(() => this.#draw());
  }

  dispatch(action: SessionAction): Promise<void> {
    return this.#options.session.dispatch(action);
  }

  play(...actions: SessionAction[]): void {
    this.#views.closePages();
    for (const action of actions) void this.dispatch(action);
  }

  control(control: Control): void {
    if (control === 'quit') return this.#options.onQuit('quit');
    if (!isScreenControl(control)) return this.play(actionOfControl(control));
    if (control === 'go-to') {
      this.#views.closePages();
      return this.#game.askForCell();
    }
    this.#withPages(({ BY_CONTROL }) => this.#views.show<Host>(BY_CONTROL[control], this));
  }

  async useStore<T>(job: (store: Store) => Promise<T>): Promise<T> {
    // Any action waits for the writes before it, and this one changes nothing.
    await this.dispatch({ type: 'release' });
    return job(this.#options.store);
  }

  async review(record: GameRecord, at?: number): Promise<void> {
    const before = this.state.report;
    await this.dispatch({ type: 'review', record, at });
    const { report, notices } = this.state;
    const refusal = report === before && notices.at(-1);
    if (refusal) throw new MinesweeperError('bad-option', refusal.message);
  }

  open(view: View): void {
    this.#views.open(view);
  }

  back(): void {
    this.#views.back();
  }

  copy(text: string): void {
    this.#options.terminal.copy(text);
  }

  #openReport(report: Report): void {
    this.#report = report;
    if (report.type !== 'review') return this.open(new SharePage(this, report));
    this.#withPages(({ PlaybackView }) =>
      this.open(new PlaybackView(this, report.record, 'review', report.at)),
    );
  }

  /** Input and drawing wait meanwhile, so that no key which was meant for a page reaches the board. */
  #withPages(use: (pages: typeof LatePages) => void): void {
    this.#loading = import('./late-pages.ts').then((pages) => {
      this.#loading = undefined;
      if (this.#running) use(pages);
    });
  }

  /** What a key means depends on the state, so each input waits until the one before has had its effect. */
  async #receive(input: Input): Promise<void> {
    if (this.#inputs.push(input) > 1) return;
    while (this.#running && this.#inputs.length > 0) {
      if (this.#loading) await this.#loading;
      this.#handle(this.#inputs[0]);
      await nextTurn();
      this.#inputs.shift();
    }
    clearImmediate(this.#frame);
    if (this.#running) this.#draw();
  }

  #handle(input: Input): void {
    const view = this.#views.top;
    switch (input.type) {
      case 'key':
        return this.#key(input.key);
      case 'mouse':
        return this.#mouse.route(input, this.state);
      case 'wheel':
        return view.wheel(input);
      case 'paste':
        return view.paste?.(input.text);
      case 'blur':
        // A bot or a replay can be watched from another window.
        if (this.#views.pageCount === 0 && !this.state.bot) void this.lookAway();
        return;
      case 'background':
        this.#capabilities = { ...this.#capabilities, light: input.light };
    }
  }

  #key(key: string): void {
    if (key === 'Ctrl+c') this.#options.onQuit('interrupt');
    else if (key === 'Ctrl+z') this.#options.onSuspend();
    else if (key === 'Ctrl+l') this.#options.terminal.enter();
    else this.#views.top.key(latinKey(key), key);
  }

  #draw(): void {
    const { terminal, ascii } = this.#options;
    this.#frame = undefined;
    // The rest of a burst of input was aimed at the frame that is showing. It draws when it ends.
    if (this.#inputs.length > 0 || this.#loading) return;
    const settings = { ...this.state.settings, ...(ascii && { characters: 'ascii' as const }) };
    const canvas = new Canvas(terminal.size, lookOf(settings, this.#capabilities));
    this.#mouse.canvas = canvas;
    this.#views.top.draw(canvas);
    terminal.show(canvas);
  }
}

/** All of the state that can show, but for the cells. */
function summaryOf(state: SessionState): string {
  const timeMs = Math.floor(state.timeMs / 1000);
  return JSON.stringify({
    ...state,
    timeMs,
    scene: undefined,
    ending: undefined,
    report: undefined,
  });
}
