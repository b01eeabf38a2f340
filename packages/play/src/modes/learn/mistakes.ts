import type { Puzzle } from '@minesweeper/coach';
import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/training';
import { dueCards, newCard, reviewedCard, type Card } from '@minesweeper/scores/training';
import type { GameHost } from '../../game/host.ts';
import type {
  Bookmark,
  Choice,
  ModeContext,
  ModeDisplay,
  ModeStarter,
  SessionAction,
} from '../mode.ts';
import {
  leaveChoice,
  nextChoice,
  PracticeMode,
  retryChoice,
  withRecords,
} from './practice-mode.ts';
import { PuzzleExercise } from './puzzle-exercise.ts';
import { aboutPuzzle, puzzles } from './puzzles.ts';

/** So many games are searched before the first card, and more whenever the cards run out. */
const GAMES_AT_A_TIME = 10;

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** The cards that are due, after those for the errors of `replays`. */
export function mistakes(replays: readonly GameRecord[] = []): ModeStarter {
  return async (context) => {
    const found: { card: Card }[] = [];
    for (const record of replays) found.push(...(await addCardsOf(record, context)));
    return new Mistakes(
      context,
      found.map(({ card }) => card),
    );
  };
}

/** "Practise this": a reviewed game's errors, due or not, beginning with the one at this move. */
export function practise(record: GameRecord, moveIndex?: number): ModeStarter {
  return async (context) => {
    const found = await addCardsOf(record, context);
    if (found.length === 0) throw new MinesweeperError('bad-option', text.noMistakesInGame());
    const ordered = found.toSorted(
      (a, b) => Number(b.index === moveIndex) - Number(a.index === moveIndex),
    );
    return new Mistakes(
      context,
      ordered.map(({ card }) => card),
    );
  };
}

async function addCardsOf(
  record: GameRecord,
  context: ModeContext,
): Promise<{ index: number; card: Card }[]> {
  const found = await context.ask(text.findingMistakes(), 'mistakes', record);
  const cards = await withRecords(context, (records) =>
    records.addCards(
      found.map(({ code }) => code),
      'game',
    ),
  );
  const now = context.today().getTime();
  return found.map(({ index, code }, i) => ({
    index,
    card: cards?.[i] ?? newCard(code, 'game', now),
  }));
}

class Mistakes extends PracticeMode {
  readonly bookmark: Bookmark = { kind: 'mistakes' };
  /** Cards that were asked for by name, which come before those that are due. */
  #asked: Card[];
  /** Cards that were skipped or cannot be read, which do not come again in this sitting. */
  readonly #passed = new Set<string>();
  #unsearched: string[] | undefined;
  #current: { readonly card: Card; readonly exercise: PuzzleExercise } | undefined;
  /** Whether this showing of the card has been graded. A second try at it is free. */
  #isGraded = false;
  #wasHelped = false;
  #waiting = 0;
  #returns: Message | undefined;
  /** Why there is no next card, once that is known. */
  #end: Message | undefined;

  constructor(context: ModeContext, asked: Card[]) {
    super(context);
    this.#asked = [...new Map(asked.map((card) => [card.code, card])).values()];
  }

  protected async deal(again: boolean): Promise<GameHost> {
    const before = this.#current;
    if (before && !again && !this.#isGraded) this.#passed.add(before.card.code);
    const { card, puzzle } =
      again && before
        ? { card: before.card, puzzle: before.exercise.puzzle }
        : await this.#nextCard();
    this.#wasHelped = again && (this.#wasHelped || before?.exercise.host.assisted === true);
    if (!again) [this.#isGraded, this.#returns] = [false, undefined];
    const exercise: PuzzleExercise = new PuzzleExercise(puzzle, this.context, (isRight) =>
      this.#answered(card, isRight, exercise.host.assisted),
    );
    this.#current = { card, exercise };
    return exercise.host;
  }

  async #nextCard(): Promise<{ card: Card; puzzle: Puzzle }> {
    for (;;) {
      const [card] = await this.#queue();
      if (!card) throw new MinesweeperError('bad-option', this.#end ?? text.noMistakes());
      // It is never shown as it was first met, and three steps at a time visit all seven other ways.
      const request = {
        code: card.code,
        orientation: 1 + ((3 * card.reviews + card.code.length) % 7),
      };
      try {
        return {
          card,
          puzzle: await this.context.ask(text.findingPuzzle(), 'puzzleByCode', request),
        };
      } catch (error) {
        if (!(error instanceof MinesweeperError && error.code === 'bad-code')) throw error;
        this.context.tell(error.reason, 'warning');
        this.#passed.add(card.code);
      }
    }
  }

  /** The cards to go through, after searching as many games as it takes to find one. */
  async #queue(): Promise<Card[]> {
    const isLeft = ({ code }: Card): boolean => !this.#passed.has(code);
    this.#end = undefined;
    if (!this.#unsearched && this.#asked.length === 0) await this.#searchGames();
    for (;;) {
      const now = this.context.today().getTime();
      const cards = ((await this.withRecords((records) => records.cards())) ?? []).filter(isLeft);
      const asked = this.#asked.filter(isLeft);
      const due = dueCards(cards, now).filter(
        ({ code }) => !asked.some((card) => card.code === code),
      );
      this.#waiting = asked.length + due.length;
      if (this.#waiting > 0) return [...asked, ...due];
      if (this.#unsearched?.length === 0) {
        const soonest = cards.reduce((least, card) => Math.min(least, card.due), Infinity);
        this.#end = cards.length > 0 ? text.noneDue(waitOf(soonest - now)) : text.noMistakes();
        return [];
      }
      await this.#searchGames();
    }
  }

  async #searchGames(): Promise<void> {
    const { context } = this;
    this.#unsearched ??= (await this.withRecords((records) => records.unsearchedGames())) ?? [];
    for (const id of this.#unsearched.splice(0, GAMES_AT_A_TIME)) {
      const record = await context.useStore((store) => store.find(id));
      // A game that cannot be reviewed must not stand in the way of the others for ever.
      try {
        if (record) await addCardsOf(record, context);
      } catch (error) {
        if (!(error instanceof MinesweeperError)) throw error;
        context.tell(error.reason, 'warning');
      }
      await this.withRecords((records) => records.markSearched(id));
    }
  }

  async #answered(card: Card, isRight: boolean, isHelped: boolean): Promise<void> {
    if (this.#isGraded) return;
    this.#isGraded = true;
    const now = this.context.today().getTime();
    const result = !isRight ? 'wrong' : isHelped || this.#wasHelped ? 'hinted' : 'right';
    const reviewed = reviewedCard(card, result, now);
    const isKept = await this.withRecords((records) => records.putCard(reviewed).then(() => true));
    if (!isKept) this.#passed.add(card.code);
    this.#asked = this.#asked.filter(({ code }) => code !== card.code);
    this.#returns = text.cardReturns(waitOf(reviewed.due - now));
    await this.#queue();
  }

  override refuses(action: SessionAction): Message | undefined {
    return this.#current?.exercise.refuses(action) ?? super.refuses(action);
  }

  display(): ModeDisplay {
    const { puzzle, host, task, solution, marks } = this.#current?.exercise as PuzzleExercise;
    const title = text.mistakes();
    const left = text.cardsLeft({ count: this.#waiting });
    if (!host.ending) {
      const skip: Choice = { id: 'skip', label: text.skip(), key: 'n', action: { type: 'new' } };
      const lines = [joined(task), ...(this.#waiting > 0 ? [left] : [])];
      return { title, sheet: { lines }, choices: [skip, leaveChoice()] };
    }
    const onwards: Choice = this.#end
      ? {
          id: 'puzzles',
          label: text.solvePuzzles(),
          primary: true,
          action: { type: 'enter', mode: puzzles() },
        }
      : nextChoice();
    const notes = [aboutPuzzle(puzzle), this.#end ?? this.#returns ?? left];
    return {
      title,
      sheet: { lines: [...solution, joined(notes)] },
      marks,
      choices: [onwards, ...(host.ending.won ? [] : [retryChoice()]), leaveChoice()],
    };
  }
}

function waitOf(ms: number): { count: number; unit: string } {
  return ms < DAY_MS / 12
    ? { count: Math.max(1, Math.round(ms / MINUTE_MS)), unit: 'minute' }
    : { count: Math.max(1, Math.round(ms / DAY_MS)), unit: 'day' };
}
