import type { LessonId } from '@minesweeper/coach/lessons';
import { systemClock, type Clock, type GameRecord } from '@minesweeper/core';
import { playerName } from '@minesweeper/scores';
import type { Store } from '@minesweeper/storage';
import type { Redraw } from '../board/scene.ts';
import type { Coach } from '../coach/coach.ts';
import type { Boards } from '../game/boards.ts';
import { noteSeen } from '../game/sharing.ts';
import type { ModeRestorer, ModeStarter, SessionAction } from '../modes/mode.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { Notices } from './notices.ts';
import { Renames } from './renames.ts';
import { ShownAdvice } from './shown-advice.ts';
import { SolverJobs } from './solver-jobs.ts';
import { StoreQueue } from './store-queue.ts';
import { Ticker } from './ticker.ts';

export interface SessionOptions {
  readonly store: Store;
  readonly coach: Coach;
  /** The boards to begin with. By default, the size that was picked last under the player's rules. */
  readonly boards?: Boards;
  /** The mode to begin with, in place of free play. If it cannot start, `Session.open` rejects. */
  readonly mode?: ModeStarter;
  /** Keeps results under this name, in place of the one in the settings. */
  readonly name?: string;
  /** False is for a script, which cannot answer a question: it is told the cost, and goes ahead. */
  readonly asks?: boolean;
  /** False is for a Store that is thrown away: no result is then called a record. */
  readonly keepsScores?: boolean;
  /** How to take up the saves of modes that the front end brings itself, by their `kind`. */
  readonly restorers?: Readonly<Record<string, ModeRestorer>>;
  /** Starts a lesson. With it, a hint links to the lesson on its pattern. It may load the code late. */
  readonly lesson?: (id: LessonId) => ModeStarter;
  /** Offers the tutorial beside the first board of someone who has never played. It needs `lesson`. */
  readonly offersTutorial?: boolean;
  /** The save of a game in progress waits for this, so that the move can be drawn first. */
  readonly beforeSave?: () => Promise<unknown>;
  readonly clock?: Clock;
  readonly today?: () => Date;
}

/** The Session's side of its parts: the one queue, and the news that the state has changed. */
export interface SessionLink {
  changed(cells?: Redraw): void;
  dispatch(action: SessionAction): Promise<void>;
  /** Runs a step in its turn among the actions. */
  enqueue(step: () => unknown): Promise<void>;
}

/** The parts of a Session that last from game to game. */
export class Services {
  readonly options: SessionOptions;
  readonly link: SessionLink;
  readonly today: () => Date;
  readonly notices: Notices;
  readonly jobs: SolverJobs;
  readonly advice: ShownAdvice;
  readonly storeQueue: StoreQueue;
  readonly ticker: Ticker;
  readonly renames: Renames = new Renames();
  readonly #background = new Set<Promise<unknown>>();
  settings: Settings = readSettings({});
  /** The name from the options, until the player sets another. */
  givenName: string | undefined;

  constructor(options: SessionOptions, link: SessionLink) {
    const { clock = systemClock, today = (): Date => new Date() } = options;
    const changed = (): void => link.changed();
    this.options = options;
    this.link = link;
    this.today = today;
    this.notices = new Notices(changed);
    this.jobs = new SolverJobs(options.coach, changed);
    this.advice = new ShownAdvice(this.jobs, this.notices, changed);
    const readRenames = (store: Store): Promise<void> => this.#readRenames(store);
    this.storeQueue = new StoreQueue(options.store, readRenames, (problems) => {
      for (const problem of problems) this.notices.append(problem, 'warning');
      changed();
    });
    const onInterruption = (): void => void link.dispatch({ type: 'away' });
    this.ticker = new Ticker({ clock, today }, { onTick: changed, onInterruption });
  }

  get playerName(): string {
    return playerName(this.givenName ?? this.settings.name);
  }

  /** Remembers that the player knows where this game's mines are, or some of them. */
  noteSeen(record: GameRecord): void {
    const { playerName, renames } = this;
    const since = renames.count;
    const note = (store: Store): Promise<void> =>
      noteSeen(record, renames.nameNow(playerName, since), this.today())(store);
    this.inBackground(this.storeQueue.use(note));
  }

  /** Any use of the Store does this too. Wait for it before taking a name that was just typed. */
  async followRenames(): Promise<void> {
    await this.storeQueue.use(async () => {});
  }

  async #readRenames(store: Store): Promise<void> {
    const { renames } = this;
    const since = renames.count;
    renames.read(await store.settings());
    if (renames.count === since) return;
    const { settings, givenName } = this;
    const now = (name: string): string => renames.nameNow(name, since);
    const { name, opponent } = settings;
    this.settings = { ...settings, name: now(name), opponent: opponent && now(opponent) };
    this.givenName = givenName === undefined ? undefined : now(givenName);
    this.link.changed();
  }

  /** Lets a job run on without holding up input. Its failure becomes a notice. */
  inBackground(job: Promise<unknown>): void {
    const watched = job
      .catch((error: unknown) => this.notices.fail(error))
      .finally(() => {
        this.#background.delete(watched);
        this.link.changed();
      });
    this.#background.add(watched);
  }

  async settled(): Promise<void> {
    while (this.#background.size > 0) await Promise.all(this.#background);
  }
}
