import { LEVELS, type GameRecord, type Rules } from '@minesweeper/core';
import { calendarDay, format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/modes';
import { gameIsBack, notBegun } from '@minesweeper/messages/session';
import { dailyResult, hasTriedDaily } from '@minesweeper/scores';
import type { Save, SavedMode } from '@minesweeper/storage';
import * as v from 'valibot';
import { gridFrom } from '../game/board-source.ts';
import type { Boards } from '../game/boards.ts';
import { resumeDeal, type Deal } from '../game/deal.ts';
import { LocalGame } from '../game/local-game.ts';
import { hasSeen } from '../game/sharing.ts';
import { freePlay } from './free.ts';
import { refuseOtherStart } from './marked-start.ts';
import type { Mode, ModeContext, ModeDisplay, ModeStarter, SessionAction } from './mode.ts';

const RULES: Rules = { firstMove: 'opening', cascade: true, noGuess: true };

/** Today's board, the same for everyone. A first try that was left unfinished is carried on. */
export function daily(): ModeStarter {
  return startDaily;
}

async function startDaily(context: ModeContext): Promise<Mode | Save> {
  const date = dateOf(context);
  const saves = await context.useStore((store) => store.saves());
  const player = context.playerName();
  const isOurs = ({ game }: Save): boolean =>
    game?.daily === date && (game.player ?? '') === player;
  const unfinished = saves?.find(isOurs);
  if (unfinished) return unfinished;

  const summary = await context.useStore((store) => store.summary(player));
  const { mines, start } = await context.ask(text.dealingDaily(), 'daily', date);
  const deal: Deal = {
    source: gridFrom(LEVELS.intermediate, mines),
    start,
    rules: RULES,
    origin: 'daily',
  };
  if (!summary || !hasTriedDaily(summary, date)) {
    const board = { ...LEVELS.intermediate, mines };
    const seen = await context.useStore((store) => hasSeen(store, board, player));
    context.tell(seen ? text.challengeSeen() : text.dailyFirstTry({ date: calendarDay(date) }));
    const assists = seen ? (['retry'] as const) : [];
    return new Daily(date, { ...deal, assists, labels: { daily: date } }, context);
  }
  context.tell(text.dailyPractice({ date: calendarDay(date) }));
  return new Daily(
    date,
    { ...deal, assists: ['retry'] },
    context,
    dailyResult(summary, date).at(-1),
  );
}

function dateOf(context: ModeContext): string {
  return context.today().toISOString().slice(0, 10);
}

export function restoreDaily({ mode, game }: Save, context: ModeContext): Mode {
  const restored = new Daily(
    v.parse(v.string(), mode.date),
    resumeDeal(game as GameRecord),
    context,
  );
  context.tell(gameIsBack());
  return restored;
}

class Daily implements Mode {
  readonly boards: Boards = { kind: 'own', spec: LEVELS.intermediate };
  readonly saveKey: string | undefined;
  readonly #date: string;
  readonly #game: LocalGame;
  readonly #context: ModeContext;
  #lineToShare: Message | undefined;
  /** The player who was last found not to have had their first try. */
  #checkedFor: string | undefined;
  /** It is told only when the first try ends. */
  #streak: Message | undefined;

  constructor(date: string, deal: Deal, context: ModeContext, lineToShare?: Message) {
    this.#date = date;
    this.#game = new LocalGame(deal, context);
    this.#context = context;
    this.#lineToShare = lineToShare;
    // Two windows that both begin the first try then find out that there is only one.
    this.saveKey = deal.labels?.daily && `daily:${date}:${context.playerName()}`;
  }

  get #isFirstTry(): boolean {
    return !this.#game.ending && this.#game.record().daily !== undefined;
  }

  async nextGame(): Promise<LocalGame> {
    return this.#game;
  }

  refuses(action: SessionAction): Message | undefined {
    const isSameAgain = action.type === 'enter' && action.mode === startDaily;
    if (isSameAgain && this.costOfLeaving() && this.#date === dateOf(this.#context))
      return text.dailyAlready();
    if (this.#isFirstTry && action.type === 'bot') return text.dailyNoBot();
    // Before its first move the game is not saved, so it would not keep its mark as assisted.
    if (action.type === 'share' && !this.#game.started) return notBegun();
    return refuseOtherStart(this.#game, action);
  }

  costOfLeaving(): Message | undefined {
    return this.#isFirstTry && this.#game.started ? text.dailyCost() : undefined;
  }

  leadsTo(action: 'new' | 'retry'): ModeStarter | undefined {
    return action === 'new' ? freePlay() : undefined;
  }

  /** Since the board was dealt, another window may have had the first try, or the player may have changed. */
  moved(): void {
    const context = this.#context;
    const player = context.playerName();
    if (player === this.#checkedFor || !this.#game.started || !this.#isFirstTry) return;
    this.#checkedFor = player;
    void context.useStore(async (store) => {
      if (!hasTriedDaily(await store.summary(player), this.#date) || !this.#isFirstTry) return;
      this.#game.becomePractice();
      context.tell(text.dailyPractice({ date: calendarDay(this.#date) }));
    });
  }

  finished(): Message[] {
    return [];
  }

  async stored({ player = '', daily }: GameRecord): Promise<void> {
    const summary = await this.#context.useStore((store) => store.summary(player));
    const result = summary && dailyResult(summary, this.#date);
    this.#streak = daily === undefined ? undefined : result?.at(0);
    this.#lineToShare = result?.at(-1);
  }

  save(): SavedMode | undefined {
    return this.#game.started && !this.#game.ending
      ? { kind: 'daily', date: this.#date }
      : undefined;
  }

  display(): ModeDisplay {
    const line = this.#game.started && !this.#game.ending ? undefined : this.#lineToShare;
    return {
      title: text.dailyTitle({ date: calendarDay(this.#date) }),
      sheet: line && { beforeCopy: this.#streak, copy: format(line) },
    };
  }
}
