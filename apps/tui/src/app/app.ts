import { systemClock, type GameRecord } from '@minesweeper/core';
import {
  Session,
  type ScreenControl,
  type SessionOptions,
  type Settings,
} from '@minesweeper/old-play';
import { scoresOf } from '@minesweeper/old-play/scores';
import { Canvas } from '../drawing/canvas.ts';
import { GameView } from '../game/game-view.ts';
import { TuiPlayer } from '../game/tui-player.ts';
import { DuelForm } from '../pages/duel.ts';
import { HelpPage } from '../pages/help.ts';
import { Menu } from '../pages/menu.ts';
import { ScoresPage } from '../pages/scores.ts';
import { SharePage } from '../pages/sharing.ts';
import { PlaybackView, type PlaybackKind } from '../playback/playback-view.ts';
import type { Capabilities } from '../terminal/capabilities.ts';
import type { Input, MouseInput } from '../terminal/input.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { DoubleClickGuard } from './double-click.ts';
import { Preferences } from './preferences.ts';
import type { Host, View } from './view.ts';

export interface AppOptions extends Omit<SessionOptions, 'player'> {
  readonly terminal: Terminal;
  readonly capabilities: Capabilities;
  readonly settings: Settings;
  /** Whether the boards that were last picked take the place of `plan`. */
  readonly usesLastPlan?: boolean;
  onQuit(how: 'quit' | 'interrupt'): void;
  onSuspend(): void;
}

const PAGES = { menu: Menu, help: HelpPage, scores: ScoresPage, duel: DuelForm };

/** A stack of Views over the game: it sends input to the top one, and draws it. */
export class App implements Host {
  readonly session: Session;
  readonly preferences: Preferences;
  readonly #options: AppOptions;
  readonly #views: View[];
  readonly #doubleClicks: DoubleClickGuard;
  #capabilities: Capabilities;
  #canvas: Canvas | undefined;
  #running = false;
  #frame: NodeJS.Immediate | undefined;
  /** The round that was paused only because a View covers it. */
  #covered: Session['round'] | undefined;

  constructor(options: AppOptions) {
    this.#options = options;
    this.#capabilities = options.capabilities;
    this.#doubleClicks = new DoubleClickGuard(options.clock ?? systemClock);
    const preferences = (this.preferences = new Preferences(options.settings, (changes) => {
      void this.session.table.keeper.use((store) => store.saveSettings(changes));
    }));
    const player = new TuiPlayer(() => this.redraw());
    player.leftChords = preferences.option('numberClick') === 'chords';
    this.session = new Session({
      ...options,
      player,
      plan: (options.usesLastPlan && preferences.plan) || options.plan,
      name: options.name ?? (preferences.text('name') || undefined),
    });
    this.session.subscribe(() => this.redraw());
    this.#views = [new GameView(this)];
  }

  get #view(): View {
    return this.#views[this.#views.length - 1];
  }

  /** Draws the first frame, and takes input from then on. */
  start(): void {
    const { terminal } = this.#options;
    this.#running = true;
    this.#draw();
    terminal.listen(
      (input) => this.#handle(input),
      () => this.redraw(),
    );
    if (this.#capabilities.colour) terminal.askBackground();
  }

  /** Stops drawing, and saves the game. */
  async stop(): Promise<void> {
    this.#running = false;
    clearImmediate(this.#frame);
    this.#view.leave?.();
    await this.session.close();
  }

  /** Nobody is looking: stops the clock and covers the board. */
  lookAway(): void {
    this.#view.leave?.();
    void this.session.player.inTurn(() => this.session.table.pause());
  }

  /** However many changes come at once, they make one frame. */
  redraw(): void {
    if (this.#running) this.#frame ??= setImmediate(() => this.#draw());
  }

  open(view: View): void {
    const { session } = this;
    this.#view.leave?.();
    this.#views.push(view);
    this.#viewChanged();
    void session.player.inTurn(() => {
      if (session.status.phase !== 'playing') return;
      this.#covered = session.round;
      session.table.pause();
    });
  }

  show(control: ScreenControl): void {
    if (control === 'quit') return this.#options.onQuit('quit');
    if (control === 'review' || control === 'code') {
      // If there is nothing to show, the game's notices say why.
      this.backToGame();
      return this.session.table.inBackground(
        control === 'review' ? this.#reviewLastGame() : this.#share(),
      );
    }
    const depth = this.#views.findIndex((view) => view instanceof PAGES[control]);
    if (depth < 0) this.open(new PAGES[control](this));
    else this.#closeDownTo(depth + 1);
  }

  review(record: GameRecord, kind: PlaybackKind = 'Review'): void {
    this.open(new PlaybackView(this, record, kind));
  }

  back(): void {
    this.#closeDownTo(Math.max(1, this.#views.length - 1));
  }

  backToGame(): void {
    this.#closeDownTo(1);
  }

  pressInGame(key: string): void {
    this.backToGame();
    this.#view.key(key);
  }

  copy(text: string): void {
    this.#options.terminal.copy(text);
  }

  #closeDownTo(depth: number): void {
    const { session } = this;
    for (const view of this.#views.splice(depth)) view.leave?.();
    this.#viewChanged();
    if (depth > 1) return;
    void session.player.inTurn(() => {
      if (this.#covered === session.round) session.unpause();
      this.#covered = undefined;
    });
  }

  /** Until the next frame there are no buttons: the last one's belong to another View. */
  #viewChanged(): void {
    this.#canvas = undefined;
    this.redraw();
  }

  async #reviewLastGame(): Promise<void> {
    const record = await this.session.gameToReview();
    if (record && this.#views.length === 1) this.review(record);
  }

  async #share(): Promise<void> {
    const { table, round } = this.session;
    const share = await this.session.share();
    const summary =
      round.deal.origin === 'daily' && (await table.keeper.use((store) => store.summary()));
    const dailyLine = summary ? scoresOf(summary, table.today()).daily?.shareLine : undefined;
    if (share && this.#views.length === 1) this.open(new SharePage(this, share, dailyLine));
  }

  #handle(input: Input): void {
    if (!this.#running) return;
    const view = this.#view;
    this.redraw();
    switch (input.type) {
      case 'key':
        return this.#key(input.key);
      case 'mouse':
        return this.#mouse(input);
      case 'wheel':
        return view.wheel(input);
      case 'paste':
        return view.paste?.(input.text);
      case 'blur':
        // A bot or a replay can be watched from another window.
        if (this.#views.length === 1 && !this.session.autoplay) this.lookAway();
        return;
      case 'background':
        this.#capabilities = { ...this.#capabilities, light: input.light };
    }
  }

  #mouse(input: MouseInput): void {
    const view = this.#view;
    if (input.action !== 'press' || input.button !== 'left') return view.mouse?.(input);
    const guard = this.#doubleClicks;
    if (this.#canvas?.click(input.x, input.y)) return guard.noteOffBoard(input);
    if (guard.isEcho(input)) return;
    if (this.#views.length === 1 && this.session.round.paused) guard.noteOffBoard(input);
    view.mouse?.(input);
  }

  #key(key: string): void {
    if (key === 'Ctrl+c') this.#options.onQuit('interrupt');
    else if (key === 'Ctrl+z') this.#options.onSuspend();
    else if (key === 'Ctrl+l') this.#options.terminal.enter();
    else this.#view.key(key);
  }

  #draw(): void {
    const { terminal } = this.#options;
    this.#frame = undefined;
    this.#canvas = new Canvas(terminal.size, this.preferences.lookOn(this.#capabilities));
    this.#view.draw(this.#canvas);
    terminal.show(this.#canvas);
  }
}
