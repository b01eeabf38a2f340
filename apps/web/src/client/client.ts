import {
  checkSpec,
  LEVELS,
  MAX_GAME_SIDE,
  type BoardSpec,
  type GameRecord,
  type Position,
} from '@minesweeper/core';
import {
  isScreenControl,
  mayLeaveDuel,
  randomLike,
  randomPlan,
  Session,
  type Control,
  type Plan,
  type ScreenControl,
  type SessionOptions,
  type Settings,
} from '@minesweeper/old-play';
import { WebPlayer } from '../input/web-player.ts';
import { planOfLink } from './link.ts';
import { preferencesIn, rulesOf, type Preferences } from './preferences.ts';
import { applyTheme } from './theme.ts';

export type PanelName =
  Exclude<ScreenControl, 'quit'> | 'boards' | 'settings' | 'bots' | 'analysis' | 'open';

/** A panel over the game, and what it is about. */
export interface Screen {
  readonly name: PanelName;
  readonly record?: GameRecord;
  readonly position?: Position;
  readonly files?: readonly File[];
  readonly tab?: string;
  /** Where closing it leads, if not to the game. */
  readonly back?: Screen;
}

export interface ClientProps {
  readonly client: Client;
}

/** The page's state: the Session, and what only a browser has, which is panels and preferences. */
export class Client {
  readonly player = new WebPlayer();
  readonly session: Session;
  preferences: Preferences;
  screen: Screen | undefined;
  /** What draws `screen`. It is loaded when the first one is asked for. */
  panels: typeof import('../panels/index.tsx') | undefined;
  onChange = (): void => undefined;
  #panelsAskedFor = 0;
  #pausedForPanel = false;
  /** What a link asked for. Its rules and seed hold for new games, in place of the player's own. */
  #linkPlan: Plan | undefined;

  constructor(services: Omit<SessionOptions, 'player' | 'plan'>, settings: Settings) {
    const { player } = this;
    this.preferences = preferencesIn(settings);
    player.leftChords = this.preferences.leftChords;
    this.session = new Session({ ...services, player, plan: this.#usualPlan() });
    this.session.subscribe(() => this.#sessionChanged());
    this.#apply(this.preferences);
  }

  /** Plays what the address asks for, or else the game that was left unfinished. */
  async arrive(): Promise<void> {
    const { session } = this;
    try {
      if (!(await this.followLink(location.search))) await session.resume();
      await session.settled();
      // They draw a duel's result.
      if (session.duel) await this.#loadPanels();
    } catch (error) {
      session.table.notices.fail(error);
    }
  }

  /** Plays what the query of an address asks for. False if it asks for nothing. */
  async followLink(query: string): Promise<boolean> {
    const plan = await planOfLink(new URLSearchParams(query), rulesOf(this.preferences));
    if (plan?.kind === 'random') this.#linkPlan = plan;
    if (plan) await this.session.start(plan);
    return !!plan;
  }

  /** Does what a key or its button asks. */
  act(control: Control): void {
    const { session } = this;
    if (control === 'quit') return;
    if (control === 'review') void this.#review();
    else if (isScreenControl(control)) void this.show({ name: control });
    else if (control in LEVELS) {
      if (mayLeaveDuel(session.table)) this.pick(LEVELS[control as keyof typeof LEVELS]);
    } else if (control === 'new' && session.plan !== this.#linkPlan && !session.duel)
      this.start(this.nextPlan());
    else void session.act(control);
  }

  /** Turns to random boards of this kind under the player's rules, and remembers it for next time. */
  pick(spec: BoardSpec): void {
    this.prefer(spec);
    this.start(this.#usualPlan());
  }

  /** Random boards of the kind in play, by the player's own rules unless a link set others. */
  nextPlan(): Plan {
    const plan = randomLike(this.session.plan);
    return plan === this.#linkPlan ? plan : randomPlan(plan.spec, rulesOf(this.preferences));
  }

  start(plan: Plan): void {
    this.session.table.work.cancel();
    forgetLink();
    void this.session.start(plan);
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    void this.session.table.keeper.use((store) => store.saveSettings(changes));
    this.#apply(changes);
    this.onChange();
  }

  /** New rules apply at once to a random board that is untouched, and otherwise from the next game. */
  preferRules(changes: Partial<Preferences>): void {
    const { round } = this.session;
    this.prefer(changes);
    this.#linkPlan = undefined;
    if (!round.started && round.deal.origin === 'random') this.act('new');
  }

  /** Opens a panel, with the game paused behind it. */
  async show(screen: Screen): Promise<void> {
    this.#panelsAskedFor++;
    if (await this.#loadPanels()) this.screen = screen;
    this.#sessionChanged();
  }

  /** Closes all panels, and carries on with the game if it was paused only for them. */
  backToGame(): void {
    this.screen = undefined;
    if (this.#pausedForPanel && this.session.status.phase === 'paused') this.session.unpause();
    this.#pausedForPanel = false;
    this.onChange();
  }

  async #loadPanels(): Promise<boolean> {
    try {
      this.panels ??= await import('../panels/index.tsx');
    } catch (error) {
      this.session.table.notices.fail(error);
    }
    return this.panels !== undefined;
  }

  /** The game may be slow to come, and must not then push aside a panel that was asked for later. */
  async #review(): Promise<void> {
    const asked = this.#panelsAskedFor;
    const record = await this.session.gameToReview();
    if (record && asked === this.#panelsAskedFor) await this.show({ name: 'review', record });
  }

  #usualPlan(): Plan {
    const { width, height, mines } = this.preferences;
    let spec: BoardSpec = { width, height, mines };
    try {
      checkSpec(spec, MAX_GAME_SIDE);
    } catch {
      spec = LEVELS.beginner;
    }
    return randomPlan(spec, rulesOf(this.preferences));
  }

  #apply(changes: Partial<Preferences>): void {
    const { name, theme, cellSize, labels, holdMs, flagMode, leftChords } = this.preferences;
    Object.assign(this.player, { holdMs, flagMode, leftChords });
    this.session.name = name.trim() || undefined;
    document.documentElement.dataset.labels = `${labels}`;
    if ('theme' in changes) applyTheme(theme);
    if ('cellSize' in changes || 'labels' in changes) this.player.board.zoom.prefer(cellSize);
  }

  #sessionChanged(): void {
    const { round, table } = this.session;
    // Also when the game starts only after the panel has opened, by a bot or a slow generator.
    if (this.screen && round.underWay && !round.paused) {
      this.#pausedForPanel = true;
      table.pause();
    }
    // From the first move on, a reload should resume this game rather than deal the link's again.
    if (round.started) forgetLink();
    this.onChange();
  }
}

function forgetLink(): void {
  if (location.search) history.replaceState(null, '', location.pathname);
}
