import type { Puzzle } from '@minesweeper/coach';
import type { Pattern } from '@minesweeper/core';
import { calendarDay, joined, type Message } from '@minesweeper/messages';
import * as patterns from '@minesweeper/messages/patterns';
import * as text from '@minesweeper/messages/training';
import { ratingLabel, ratingsOf, type Attempt, type Rating } from '@minesweeper/scores/training';
import { randomId } from '../../game/deal.ts';
import type { GameHost } from '../../game/host.ts';
import type {
  Bookmark,
  Choice,
  ModeContext,
  ModeDisplay,
  ModeStarter,
  SessionAction,
} from '../mode.ts';
import { leaveChoice, nextChoice, PracticeMode, retryChoice } from './practice-mode.ts';
import { PuzzleExercise } from './puzzle-exercise.ts';

export interface PuzzleOptions {
  readonly theme?: Pattern;
  /** The code or link of the puzzle to begin with. */
  readonly code?: string;
  /** Begins with the puzzle of the day. */
  readonly daily?: boolean;
  /** Makes the text that Share offers. By default it is the bare code. */
  readonly linkTo?: (code: string) => string;
  /** For a front end that keeps nothing and has no other mode: no rating, and no Share or Leave. */
  readonly standalone?: boolean;
}

/** The ratings that the puzzle of the day aims for, from Sunday to Saturday. */
const DAILY_RATINGS = [1900, 900, 1100, 1250, 1400, 1550, 1700];

/** Rated puzzles near the player's rating, without end. */
export function puzzles(options: PuzzleOptions = {}): ModeStarter {
  return (context) => new Puzzles(context, options);
}

export function utcDate(now: Date): string {
  return now.toISOString().slice(0, 10);
}

export function aboutPuzzle({ theme, rating }: Puzzle): Message {
  return text.aboutPuzzle({ theme: patterns.name({ pattern: theme }), rating });
}

class Puzzles extends PracticeMode {
  readonly #options: PuzzleOptions;
  #exercise: PuzzleExercise | undefined;
  /** Set while the puzzle of that day is on the board. */
  #date: string | undefined;
  #known: { readonly player: string; readonly attempts: Attempt[]; rating: Rating } | undefined;
  #outcome: Message[] = [];
  #showsCode = false;

  constructor(context: ModeContext, options: PuzzleOptions) {
    super(context);
    this.#options = options;
  }

  get #current(): PuzzleExercise {
    return this.#exercise as PuzzleExercise;
  }

  /** A puzzle that is answered does not come again. */
  get bookmark(): Bookmark {
    const { puzzle, host } = this.#current;
    const open = this.#date ? { daily: true } : { code: puzzle.id };
    return { kind: 'puzzles', theme: this.#options.theme, ...(host.ending ? {} : open) };
  }

  protected async deal(again: boolean): Promise<GameHost> {
    const { context } = this;
    const { rating } = await this.#standing();
    const today = this.#options.daily && !this.#exercise ? context.today() : undefined;
    const puzzle = again ? this.#current.puzzle : await this.#find(rating, today);
    if (!again) this.#date = today && utcDate(today);
    this.#outcome = [];
    this.#showsCode = false;
    this.#exercise = new PuzzleExercise(puzzle, context, (isRight) => this.#answered(isRight));
    // A hint spoils a puzzle for rating even if it is then begun again, as from its link.
    this.#exercise.host.onAssist = () =>
      void this.withRecords((records) => records.markHinted(puzzle.id));
    return this.#exercise.host;
  }

  #find({ value: rating }: Rating, today: Date | undefined): Promise<Puzzle> {
    const { context } = this;
    const { code, theme } = this.#options;
    const label = text.findingPuzzle();
    if (code !== undefined && !this.#exercise) return context.ask(label, 'puzzleByCode', { code });
    const request = today
      ? { seed: `daily:${utcDate(today)}`, rating: DAILY_RATINGS[today.getUTCDay()] }
      : { seed: randomId(), theme, rating };
    return context.ask(label, 'puzzle', request);
  }

  async #standing(): Promise<{ attempts: Attempt[]; rating: Rating }> {
    const player = this.context.playerName();
    if (this.#known?.player !== player) {
      const attempts = (await this.withRecords((records) => records.attempts())) ?? [];
      this.#known = { player, attempts, rating: this.#ratingOf(attempts) };
    }
    return this.#known;
  }

  #ratingOf(attempts: readonly Attempt[]): Rating {
    const { overall, byTheme } = ratingsOf(attempts);
    const { theme } = this.#options;
    return (theme && byTheme[theme]) ?? overall;
  }

  async #answered(solved: boolean): Promise<void> {
    if (this.#options.standalone) return;
    const { puzzle, host } = this.#current;
    const { id, theme, rating } = puzzle;
    const date = this.#date;
    this.#showsCode = false;
    const known = await this.#standing();
    const outcome = await this.withRecords(async (records) => {
      if (date) await records.addDaily(date, solved);
      if (!solved) await records.addCards([id], 'puzzle');
      if (await records.hasAttempted(id)) return text.unratedAgain();
      if (host.assisted || (await records.wasHinted(id))) return text.unratedHelp();
      const attempt = { at: records.now, theme, rating, solved };
      await records.addAttempt(id, attempt);
      const before = known.rating;
      known.attempts.push(attempt);
      known.rating = this.#ratingOf(known.attempts);
      const change = Math.round(known.rating.value) - Math.round(before.value);
      return text.ratingChange({
        rating: ratingLabel(known.rating),
        change: `${change < 0 ? '' : '+'}${change}`,
      });
    });
    this.#outcome = outcome ? [...(solved ? [] : [text.becameCard()]), outcome] : [];
  }

  override refuses(action: SessionAction): Message | undefined {
    return this.#current.refuses(action) ?? super.refuses(action);
  }

  choose(id: string): undefined {
    if (id === 'share') this.#showsCode = !this.#showsCode;
  }

  display(): ModeDisplay {
    const { puzzle, host, task, solution, marks } = this.#current;
    const { theme, standalone, linkTo = String } = this.#options;
    const rating =
      this.#known && !standalone
        ? [text.yourRating({ rating: ratingLabel(this.#known.rating) })]
        : [];
    const share: Choice = {
      id: 'share',
      label: text.share(),
      key: 'c',
      action: { type: 'choose', id: 'share' },
    };
    const skip: Choice = { id: 'skip', label: text.skip(), key: 'n', action: { type: 'new' } };
    const lines = host.ending
      ? [...solution, joined([aboutPuzzle(puzzle), ...this.#outcome])]
      : [joined(task), ...rating];
    const usualTitle = theme
      ? text.themedPuzzle({ theme: patterns.name({ pattern: theme }) })
      : text.puzzle();
    return {
      title: this.#date ? text.dailyTitle({ date: calendarDay(this.#date) }) : usualTitle,
      sheet: this.#showsCode ? { copy: linkTo(puzzle.id) } : { lines },
      marks,
      choices: [
        host.ending ? nextChoice() : skip,
        ...(host.ending?.won === false ? [retryChoice()] : []),
        ...(standalone ? [] : [share, leaveChoice()]),
      ],
    };
  }
}
