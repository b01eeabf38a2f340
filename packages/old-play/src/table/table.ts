import {
  systemClock,
  type Change,
  type Clock,
  type Command,
  type GameRecord,
  boardAfter,
} from '@minesweeper/core';
import type { Coach } from '../coach/coach.ts';
import type { HumanPlayer } from '../player/human-player.ts';
import type { Deal } from '../round/deal.ts';
import { Round } from '../round/round.ts';
import { describeMove } from '../wording/announcements.ts';
import { challengeResultText, challengeText, lossText, winText } from '../wording/results.ts';
import { Adviser } from './adviser.ts';
import { Heartbeat } from './heartbeat.ts';
import { Keeper, type KeeperOptions } from './keeper.ts';
import { Notices } from './notices.ts';
import { Work } from './work.ts';

export interface TableOptions extends KeeperOptions {
  readonly player: HumanPlayer;
  readonly coach: Coach;
  readonly clock?: Clock;
  readonly today?: () => Date;
}

export interface TableEvents {
  onChange(): void;
  onGameOver(): void;
  /** The name for a game that has none of its own. */
  playerName(): string | undefined;
}

/** Where one Round after another is played: it saves each, keeps its time and tells its result. */
export class Table {
  readonly notices: Notices;
  readonly work: Work;
  readonly keeper: Keeper;
  readonly adviser: Adviser;
  readonly today: () => Date;
  readonly #player: HumanPlayer;
  readonly #clock: Clock;
  readonly #events: TableEvents;
  readonly #heartbeat: Heartbeat;
  readonly #background = new Set<Promise<unknown>>();
  #round: Round | undefined;
  #savedState = '';
  /** A game that a bot plays from its first move is only watched, and is not kept. */
  exhibition = false;

  constructor(options: TableOptions, events: TableEvents) {
    const { player, coach, clock = systemClock, today = (): Date => new Date() } = options;
    this.#player = player;
    this.#clock = clock;
    this.#events = events;
    this.today = today;
    this.notices = new Notices(events.onChange);
    this.work = new Work(coach, events.onChange);
    this.keeper = new Keeper(options, (text) => this.notices.add(text, 'warning'));
    this.adviser = new Adviser(player, this.work, this.notices);
    this.#heartbeat = new Heartbeat({
      today,
      onTick: events.onChange,
      onInterruption: () => this.pause(),
    });
  }

  get round(): Round | undefined {
    return this.#round;
  }

  /** Begins a Round. One that is under way is given up and counts as lost; so ends its duel. */
  begin(deal: Deal): Round {
    const previous = this.#round;
    if (previous?.underWay && !this.exhibition)
      this.inBackground(this.keeper.finish(this.recordOf(previous)));
    const duel = previous?.deal.duel;
    if (duel && duel !== deal.duel) void this.keeper.use((store) => store.discard(duel.id));
    previous?.close();
    this.exhibition = false;
    this.adviser.reset();
    this.notices.clear();
    const round = (this.#round = new Round(deal, this.#player, {
      clock: this.#clock,
      today: this.today,
      onMove: (command, change) => this.#moved(round, command, change),
      onFailure: (error) => this.notices.fail(error),
    }));
    this.#player.cover(false);
    if (deal.challenge) this.notices.add(challengeText(deal.challenge));
    this.changed();
    return round;
  }

  recordOf(round: Round): GameRecord {
    const player = this.#events.playerName();
    return { ...(player && { player }), ...round.record() };
  }

  /** Pauses a game that is under way. */
  pause(): void {
    const round = this.#round;
    if (!round?.underWay || round.paused) return;
    round.setPaused(true);
    this.notices.say('Paused.');
    this.changed();
  }

  unpause(): void {
    if (!this.#round?.paused) return;
    this.#round.setPaused(false);
    this.notices.clear();
    this.changed();
  }

  /** After a move or an undo. */
  boardChanged(): void {
    this.notices.clear();
    this.inBackground(this.adviser.boardChanged());
    this.changed();
  }

  /** After anything that a save holds or the status shows. */
  changed(): void {
    this.#heartbeat.follow(this.#round);
    this.#save();
    this.#events.onChange();
  }

  /** Lets a job run on without holding up input; its failure becomes a notice. */
  inBackground(job: Promise<unknown>): void {
    const watched = job
      .catch((error: unknown) => this.notices.fail(error))
      .finally(() => this.#background.delete(watched));
    this.#background.add(watched);
  }

  async settled(): Promise<void> {
    while (this.#background.size > 0) await Promise.all(this.#background);
    await this.keeper.settled();
  }

  /** Saves what is under way, and stops. */
  async close(): Promise<void> {
    this.work.cancel();
    this.#round?.clock.setPaused(true);
    this.#heartbeat.follow(undefined);
    this.#save();
    this.#round?.close();
    await this.settled();
  }

  #save(): void {
    const round = this.#round;
    if (!round || this.exhibition || !(round.started || round.deal.duel)) return;
    const record = this.recordOf(round);
    const { id, timeMs, moves, assists } = record;
    // A window that sat idle must not write its old state over another's progress.
    const state = [id, timeMs, round.clicks, moves.length, assists].join();
    if (state === this.#savedState) return;
    this.#savedState = state;
    const { duel } = round.deal;
    if (duel?.over === false) this.keeper.save(duel.saveOf(record));
    else if (round.underWay) this.keeper.save(record);
  }

  #moved(round: Round, command: Command, change: Change): void {
    if (round.outcome !== 'unfinished') return this.#finished(round);
    this.notices.speak(describeMove(command, change, round.view), change.refusal !== undefined);
    if (change.refusal) this.changed();
    else this.boardChanged();
  }

  #finished(round: Round): void {
    const record = this.recordOf(round);
    const { challenge, duel } = round.deal;
    duel?.add(record);
    this.adviser.reset();
    this.notices.clear();
    if (record.outcome === 'won') this.notices.add(winText(record), 'won');
    else this.notices.add(lossText(boardAfter(record).exploded), 'lost');
    if (challenge) this.notices.add(challengeResultText(record, challenge), 'record');
    if (!this.exhibition) this.inBackground(this.#keep(round, record));
    this.#events.onGameOver();
    this.changed();
  }

  async #keep(round: Round, record: GameRecord): Promise<void> {
    const standing = await this.keeper.finish(record);
    const stillShown = round === this.#round && round.outcome !== 'unfinished';
    if (stillShown) for (const line of standing) this.notices.add(line, 'record');
  }
}
