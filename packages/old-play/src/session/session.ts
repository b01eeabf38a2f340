import { checkSize, MAX_GAME_SIDE, type GameRecord } from '@minesweeper/core';
import type { Duel, RestoredDuel } from '../duel/duel.ts';
import { refusedInDuel } from '../duel/guards.ts';
import type { DuelOptions } from '../duel/options.ts';
import type { HumanPlayer } from '../player/human-player.ts';
import type { GameControl } from '../player/keys.ts';
import { reopenDeal, resumeDeal, retryDeal, type Deal } from '../round/deal.ts';
import type { Round } from '../round/round.ts';
import type { Autoplay, Bot } from './autoplay.ts';
import { perform } from './controls.ts';
import { Dealer } from './dealer.ts';
import { planAfter, randomLike, type LayoutPlan, type Plan, type RandomPlan } from './plan.ts';
import type { Share } from './share.ts';
import { StandIn } from './stand-in.ts';
import { statusOf, type Status } from './status.ts';
import { Table, type TableOptions } from '../table/table.ts';

export interface SessionOptions extends TableOptions {
  /** The boards to play until others are picked. */
  readonly plan: Plan;
  readonly name?: string;
}

/** Controls that do not wait behind the solver, but call it off. */
const INTERRUPTING: readonly GameControl[] = [
  'cancel',
  'new',
  'retry',
  'beginner',
  'intermediate',
  'expert',
  'daily',
];

/**
 * All that happens at a front end, from game to game. The front end sends it controls, sends moves
 * to its Player, and draws `status`, the notices and the Player's Scene.
 */
export class Session {
  readonly player: HumanPlayer;
  readonly table: Table;
  /** The name that results are kept under. */
  name: string | undefined;
  readonly #listeners = new Set<() => void>();
  #dealer: Dealer;
  readonly #standIn: StandIn;

  /** There is a board from the start, though a daily one takes until `settled`. */
  constructor(options: SessionOptions) {
    const { player, plan } = options;
    this.player = player;
    this.name = options.name;
    this.table = new Table(options, {
      onChange: () => this.#listeners.forEach((listener) => listener()),
      onGameOver: () => this.#gameOver(),
      playerName: () => this.name,
    });
    this.#standIn = new StandIn(this.table, player);
    player.mayMove = () => this.#mayMove();
    this.#dealer = this.#dealerOf(plan);
    this.table.begin(this.#dealer.next());
    if (plan.kind === 'daily') void this.start(plan);
  }

  get round(): Round {
    return this.table.round as Round;
  }

  get plan(): RandomPlan | LayoutPlan {
    return this.#dealer.plan;
  }

  get duel(): Duel | undefined {
    return this.round.deal.duel;
  }

  get autoplay(): Autoplay | undefined {
    return this.#standIn.autoplay;
  }

  get status(): Status {
    return statusOf(this.round);
  }

  /** The listener hears of every change but the board's, which goes to the Player. Returns a way to stop. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Does what a key or a button asks, in order with the moves. A failure becomes a notice. */
  act(control: GameControl): Promise<void> {
    if (control === 'open') return this.player.open();
    if (control === 'flag') return this.player.toggleFlag();
    if (INTERRUPTING.includes(control)) this.table.work.cancel();
    return this.#inTurn(() => perform(this, control));
  }

  /** Turns to other boards, leaving any duel. */
  start(plan: Plan): Promise<void> {
    return this.#inTurn(() => this.startNow(plan));
  }

  /** Opens the newest saved game or duel, paused, unless a game has begun here. False if it did not. */
  async resume(): Promise<boolean> {
    const save = await this.table.keeper.use((store) => store.newestSave());
    const restored = save?.duel && (await import('../duel/duel.ts')).Duel.restore(save, save.duel);
    let resumed = false;
    await this.#inTurn(() => {
      if (!save || this.round.started) return;
      if (restored) this.#resumeDuel(restored);
      else this.#resume(planAfter(save), resumeDeal(save));
      resumed = true;
    });
    return resumed;
  }

  /** Rejects, and changes nothing, if the names or rounds are no good. */
  async startDuel(options: DuelOptions, plan: Plan = this.plan): Promise<void> {
    const duel = new (await import('../duel/duel.ts')).Duel(options);
    await this.#inTurn(() => this.#enterDuel(duel, plan));
  }

  /** Hands the board to a bot: this game, as assisted, or if none is under way a game to watch. */
  watch(bot: Bot): Promise<void> {
    return this.#inTurn(() => this.watchNow(bot));
  }

  /** "Try again from here": reopens a finished game after its first `moveCount` moves. */
  tryAgain(record: GameRecord, moveCount: number): Promise<void> {
    return this.#inTurn(() => {
      if (refusedInDuel(this.table)) return;
      checkSize(record, MAX_GAME_SIDE);
      const playable =
        record.outcome === 'unfinished' ? moveCount : Math.min(moveCount, record.moves.length - 1);
      this.stopBot();
      this.#begin(reopenDeal(record, playable));
      this.table.notices.say('Try again from here. This game counts as assisted.');
    });
  }

  /** The codes of this board; or undefined, with a notice that says why not. */
  async share(): Promise<Share | undefined> {
    const { shareOf } = await import('./share.ts');
    let share: Share | undefined;
    await this.#inTurn(() => {
      const { round, table } = this;
      if (refusedInDuel(this.table)) return;
      // Before its first move the daily game is not saved, and so would not keep its mark.
      if (!round.record().mines || (round.deal.daily && !round.started))
        return table.notices.say('Open a cell first: this game has not begun.');
      round.assist('code');
      table.changed();
      share = shareOf(round.record());
    });
    return share;
  }

  /** The game just played, or before a first move the last one kept; else a notice says why not. */
  async gameToReview(): Promise<GameRecord | undefined> {
    await this.#inTurn(() => undefined);
    const { round, table } = this;
    if (refusedInDuel(this.table)) return undefined;
    if (round.outcome !== 'unfinished') return table.recordOf(round);
    const record = round.started
      ? undefined
      : await table.keeper.use(async (store) => {
          const { latest } = await store.summary();
          return latest === undefined ? undefined : store.find(latest);
        });
    if (!record) table.notices.say('A game can be reviewed once it is over.');
    return record;
  }

  /** Resolves when the input so far, the coach's answers and the saving are all done. */
  async settled(): Promise<void> {
    await this.#inTurn(() => undefined);
    await this.table.settled();
  }

  /** Saves the game under way, and stops all timers. */
  async close(): Promise<void> {
    this.stopBot();
    this.table.work.cancel();
    // Again, for a bot that was still loading.
    await this.#inTurn(() => this.stopBot());
    await this.table.close();
  }

  // What follows runs at once, and is for `perform`, whose turn has already come.

  async startNow(plan: Plan): Promise<void> {
    if (plan.kind === 'daily') return this.#startDaily();
    this.#dealer = this.#dealerOf(plan);
    this.#begin(this.#dealer.next());
  }

  async nextGame(): Promise<void> {
    const { plan, round, duel } = this;
    if (!duel) {
      if (plan.kind === 'layout' && !plan.repeat) return this.startNow(randomLike(plan));
      return this.#begin(this.#dealer.next());
    }
    if (round.paused && !round.started) return this.unpause();
    if (round.outcome !== 'unfinished') return this.#handOver(duel.over ? duel.rematch() : duel);
    refusedInDuel(this.table);
  }

  retry(): void {
    const record = this.round.record();
    if (!record.mines) return this.table.notices.say('There is nothing to retry yet.');
    this.#begin({ ...retryDeal(record), challenge: this.round.deal.challenge });
  }

  unpause(): void {
    this.table.unpause();
    this.#standIn.play();
  }

  async watchNow(bot: Bot): Promise<void> {
    if (this.duel) return this.table.notices.say('Bots stay out of duels.');
    await this.#standIn.seat(bot);
    if (this.round.outcome === 'unfinished') this.unpause();
    else this.#begin(this.#dealer.next());
  }

  stopBot(): void {
    this.#standIn.dismiss();
  }

  #inTurn(action: () => unknown): Promise<void> {
    return this.player.inTurn(action).catch((error: unknown) => this.table.notices.fail(error));
  }

  #begin(deal: Deal): void {
    this.table.begin(deal);
    this.table.notices.speak(`New game: ${this.status.title}.`);
    this.#standIn.play();
  }

  #resume(plan: RandomPlan | LayoutPlan, deal: Deal): void {
    this.#turnTo(plan);
    this.table.begin(deal);
    this.table.pause();
    this.table.notices.say(`Your unfinished ${deal.duel ? 'duel' : 'game'} is back, paused.`);
  }

  #resumeDuel({ duel, plan, deal }: RestoredDuel): void {
    if (deal) return this.#resume(plan, deal);
    // Not awaited, since drawing boards can take long enough to need a progress bar.
    void this.#inTurn(() => this.#enterDuel(duel, plan));
  }

  #enterDuel(duel: Duel, plan: Plan): Promise<void> {
    this.#turnTo(plan);
    return this.#handOver(duel);
  }

  /** Has the games to come dealt by this plan, to the person and not to a bot. */
  #turnTo(plan: Plan): void {
    this.stopBot();
    this.#dealer = this.#dealerOf(plan);
  }

  /** There is one daily board, so the games after it are random ones of its kind. */
  #dealerOf(plan: Plan): Dealer {
    return new Dealer(plan.kind === 'daily' ? randomLike(plan) : plan, this.table.work);
  }

  async #startDaily(): Promise<void> {
    const { table } = this;
    if (refusedInDuel(this.table)) return;
    const daily = await (await import('./daily.ts')).todaysDaily(table);
    if (!daily) return table.notices.say('This is today’s daily board.');
    if ('save' in daily) return this.#resume(planAfter(daily.save), resumeDeal(daily.save));
    this.#turnTo({ kind: 'daily' });
    table.begin(daily.deal);
    table.notices.say(daily.text);
  }

  async #handOver(duel: Duel): Promise<void> {
    const deal = await duel.nextDeal(() => this.#dealer.next());
    this.table.begin(deal).setPaused(true);
    this.table.notices.say(duel.turnText);
  }

  #gameOver(): void {
    // A bot that only finished the person's game does not go on to play the next.
    if (!this.table.exhibition) this.stopBot();
  }

  #mayMove(): boolean {
    if (!this.round.paused) return !this.autoplay;
    this.unpause();
    return false;
  }
}
