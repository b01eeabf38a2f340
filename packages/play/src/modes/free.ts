import {
  checkSize,
  MAX_GAME_SIDE,
  resolveRules,
  specName,
  specOf,
  type GameRecord,
  type Rules,
} from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import { boardTitle } from '@minesweeper/scores';
import type { Save, SavedMode } from '@minesweeper/storage';
import * as v from 'valibot';
import { BoardSource } from '../game/board-source.ts';
import { specOfBoards, type Boards, type OwnBoards, type RandomBoards } from '../game/boards.ts';
import { reopenDeal, resumeDeal, type Deal } from '../game/deal.ts';
import { LocalGame } from '../game/local-game.ts';
import type { Mode, ModeContext, ModeDisplay, ModeStarter, SessionAction } from './mode.ts';

/** Game after game, with all help allowed. `first` is played before the boards. */
export function freePlay(boards?: Boards, first?: Deal): ModeStarter {
  return (context) =>
    new FreePlay(new BoardSource(boards ?? context.boards, context), context, first);
}

/** Free play for a bookmark: an unfinished game of the same kind comes first. A seed names its own boards. */
export function resumeOrPlay(boards: OwnBoards | RandomBoards): ModeStarter {
  const fits = ({ mode, game }: Save): boolean =>
    mode.kind === 'free' &&
    game !== undefined &&
    specName(specOf(game)) === specName(boards.spec) &&
    (boards.kind === 'own' || (boards.seed === undefined && sameRules(game.rules, boards.rules)));
  return async (context) => {
    const saves = await context.useStore((store) => store.saves());
    return saves?.find(fits) ?? freePlay(boards)(context);
  };
}

function sameRules(a: Rules, b: Rules): boolean {
  const isAlike = a.firstMove === b.firstMove && a.cascade === b.cascade && a.grade === b.grade;
  return isAlike && !a.noGuess === !b.noGuess;
}

/** "Try again from here": a stored game, reopened after its first `moveCount` moves. */
export function tryAgain(record: GameRecord, moveCount: number): ModeStarter {
  return (context) => {
    checkSize(record, MAX_GAME_SIDE);
    context.tell(text.tryAgain());
    return freePlay(undefined, reopenDeal(record, moveCount))(context);
  };
}

/** Present when the rules were fixed by flags or a link, and so hold for the games that follow. */
const fixedBoards = v.optional(
  v.object({ seed: v.optional(v.string()), dealt: v.optional(v.number()) }),
);

export function restoreFreePlay({ mode, game }: Save, context: ModeContext): Mode {
  const record = game as GameRecord;
  const spec = specOf(record);
  const fixed = v.parse(fixedBoards, mode.fixed);
  const boards: Boards = fixed
    ? { kind: 'random', spec, rules: resolveRules(spec, record.rules), ...fixed }
    : { kind: 'own', spec };
  const source = new BoardSource(boards, context);
  if (record.mines) context.tell(text.gameIsBack());
  const deal = record.mines
    ? resumeDeal(record)
    : resumeDeal(record, source.generator(record.rules));
  return new FreePlay(source, context, deal);
}

/** A given layout moves no mine, so its first-move rule would tell the player nothing. */
export function titleOf({ view, deal }: LocalGame): Message {
  const isDealt = deal.origin === 'random' || deal.origin === 'seed';
  return boardTitle(specOf(view), isDealt ? deal.rules : { ...deal.rules, firstMove: 'opening' });
}

export class FreePlay implements Mode {
  protected readonly context: ModeContext;
  readonly #source: BoardSource;
  #first: Deal | undefined;
  #game: LocalGame | undefined;

  constructor(source: BoardSource, context: ModeContext, first?: Deal) {
    this.context = context;
    this.#source = source;
    this.#first = first;
  }

  get boards(): Boards {
    return this.#source.boards;
  }

  /** There is one from the first `nextGame` on. */
  protected get game(): LocalGame {
    return this.#game as LocalGame;
  }

  async nextGame(): Promise<LocalGame> {
    const deal = this.#first ?? this.#source.next();
    this.#first = undefined;
    return (this.#game = new LocalGame(deal, this.context));
  }

  refuses(_action: SessionAction): Message | undefined {
    return undefined;
  }

  costOfLeaving(): Message | undefined {
    return undefined;
  }

  finished(): Message[] {
    return [];
  }

  save(): SavedMode | undefined {
    const { boards, game } = this;
    if (game.ending || (!game.started && game.view.minesLeft === game.view.mineCount))
      return undefined;
    const isDealt = game.deal.origin === 'random' || game.deal.origin === 'seed';
    if (boards.kind !== 'random' || !isDealt) return { kind: 'free' };
    return { kind: 'free', fixed: { seed: boards.seed, dealt: boards.dealt } };
  }

  display(): ModeDisplay {
    return { title: titleOf(this.game) };
  }

  /** New rules apply at once to a random board that is untouched, and otherwise from the next game. */
  rulesChanged(): boolean {
    const { boards, game } = this;
    if (boards.kind === 'given') return false;
    this.#source.boards = { kind: 'own', spec: specOfBoards(boards) };
    return !game.started && !game.record().mines;
  }
}
