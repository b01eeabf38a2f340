import * as text from '@minesweeper/messages/modes';
import type { SavedMode } from '@minesweeper/storage';
import type { Bot } from '../coach/bot.ts';
import { BoardSource } from '../game/board-source.ts';
import type { Deal } from '../game/deal.ts';
import type { LocalGame } from '../game/local-game.ts';
import { FreePlay, freePlay } from './free.ts';
import type { ModeContext, ModeDisplay, ModeStarter } from './mode.ts';

/** A bot plays game after game, and none of them is kept. `first` is played before the usual boards. */
export function watch(bot: Bot | string, first?: Deal): ModeStarter {
  return (context) => new Watch(bot, context, first);
}

/** A person who stops the bot and moves has taken the game over, and it is then kept like any other. */
class Watch extends FreePlay {
  readonly #bot: Bot | string;
  #botFinished = false;
  keepsGame = false;

  constructor(bot: Bot | string, context: ModeContext, first?: Deal) {
    super(new BoardSource(context.boards, context), context, first);
    this.#bot = bot;
  }

  get #isWatching(): boolean {
    return this.context.botPlays() || (this.#botFinished && this.game.ending !== undefined);
  }

  override nextGame(): Promise<LocalGame> {
    this.keepsGame = this.#botFinished = false;
    this.context.seatBot(this.#bot);
    return super.nextGame();
  }

  leadsTo(action: 'new' | 'retry'): ModeStarter | undefined {
    return action === 'new' && (this.keepsGame || !this.#isWatching) ? freePlay() : undefined;
  }

  moved(): void {
    this.keepsGame ||= !this.context.botPlays();
  }

  override finished(): [] {
    this.moved();
    this.#botFinished = this.context.botPlays();
    return [];
  }

  override save(): SavedMode | undefined {
    return this.keepsGame ? super.save() : undefined;
  }

  override display(): ModeDisplay {
    const { title } = super.display();
    if (this.keepsGame || !this.#isWatching) return { title };
    const name = typeof this.#bot === 'string' ? this.#bot : this.#bot.name;
    return { title: text.watchTitle({ name, board: title }) };
  }

  override rulesChanged(): boolean {
    return super.rulesChanged() && this.#isWatching;
  }
}
