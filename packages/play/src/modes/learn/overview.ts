// What the Learn and Train screens list, worded once for all three front ends.
import { lessonOf, LESSONS, type Lesson } from '@minesweeper/coach/lessons';
import { PATTERNS, type Pattern } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import * as learning from '@minesweeper/messages/learning';
import * as patterns from '@minesweeper/messages/patterns';
import * as text from '@minesweeper/messages/training';
import {
  bestRushes,
  dueCards,
  ratingCurve,
  ratingLabel,
  ratingsOf,
  type Ratings,
} from '@minesweeper/scores/training';
import { plot } from '@minesweeper/scores/text';
import type { Store } from '@minesweeper/storage';
import type { ModeStarter, SheetTable } from '../mode.ts';
import { mistakes } from './mistakes.ts';
import { PlayerRecords } from './player-records.ts';
import { puzzles, utcDate, type PuzzleOptions } from './puzzles.ts';
import { rush, rushTable } from './rush.ts';

export interface LessonRow extends Lesson {
  readonly solved: number;
  readonly isDone: boolean;
  readonly progress: Message;
}

export async function lessonRows(store: Store, player: string): Promise<LessonRow[]> {
  const counts = await new PlayerRecords(store, player, Date.now()).lessons();
  return LESSONS.map(lessonOf).map((lesson) => {
    const count = lesson.exercises;
    const solved = Math.min(counts[lesson.id], count);
    const state = solved === count ? 'done' : solved === 0 ? 'new' : 'begun';
    return {
      ...lesson,
      solved,
      isDone: state === 'done',
      progress: learning.progress({ solved, count, state }),
    };
  });
}

export interface WayToTrain {
  readonly title: Message;
  readonly about: Message;
  readonly mode: ModeStarter;
}

export interface ThemeRow {
  readonly theme: Pattern;
  readonly name: Message;
  /** Empty for a theme that was never tried. */
  readonly rating: string;
  readonly solved?: Message;
  readonly mode: ModeStarter;
}

export interface TrainingOverview {
  readonly rating: Message;
  readonly ratings: Ratings;
  readonly ways: readonly WayToTrain[];
  readonly themes: readonly ThemeRow[];
  readonly rushes?: SheetTable;
  readonly bestRush: number;
  readonly cards: { readonly due: number; readonly total: number };
}

export async function trainingOverview(
  store: Store,
  player: string,
  { linkTo }: Pick<PuzzleOptions, 'linkTo'> = {},
  today: Date = new Date(),
): Promise<TrainingOverview> {
  const records = new PlayerRecords(store, player, today.getTime());
  const ratings = ratingsOf(await records.attempts());
  const cards = await records.cards();
  const rushes = await records.rushes();
  const solvedDaily = await records.solvedDaily(utcDate(today));
  const state = solvedDaily === undefined ? 'open' : solvedDaily ? 'solved' : 'missed';
  const due = dueCards(cards, records.now).length;
  const bestRush = bestRushes(rushes, 1).at(0)?.score ?? 0;
  return {
    bestRush,
    cards: { due, total: cards.length },
    rating: text.yourRating({ rating: ratingLabel(ratings.overall) }),
    ratings,
    ways: [
      { title: text.solvePuzzles(), about: text.puzzlesAbout(), mode: puzzles({ linkTo }) },
      {
        title: text.dailyPuzzle(),
        about: text.dailyState({ state }),
        mode: puzzles({ linkTo, daily: true }),
      },
      { title: text.rush(), about: text.rushAbout({ best: bestRush }), mode: rush() },
      {
        title: text.mistakes(),
        about: text.mistakesAbout({ due, total: cards.length }),
        mode: mistakes(),
      },
    ],
    themes: PATTERNS.map((theme) => {
      const rating = ratings.byTheme[theme];
      return {
        theme,
        name: patterns.name({ pattern: theme }),
        rating: rating ? ratingLabel(rating) : '',
        solved: rating && text.solvedOf({ solved: rating.solved, tried: rating.tried }),
        mode: puzzles({ linkTo, theme }),
      };
    }),
    rushes: rushTable(rushes),
  };
}

export interface RatingChart {
  /** Oldest first. Empty until there are two. */
  readonly values: readonly number[];
  /** How many puzzles it covers. */
  readonly count: number;
  /** What the chart shows, or why there is none. */
  readonly caption: Message;
}

/** The overall rating or one theme's, in at most `points` values. */
export function ratingChart(ratings: Ratings, points: number, theme?: Pattern): RatingChart {
  const values = ratingCurve(ratings, points, theme);
  if (values.length < 2) return { values: [], count: 0, caption: text.noChart() };
  const count = (theme ? ratings.byTheme[theme] : ratings.overall)?.tried ?? 0;
  return {
    values,
    count,
    caption: text.chart({ count, first: values[0], last: values[values.length - 1] }),
  };
}

/** The chart for a terminal, under its caption. */
export function ratingLines(
  ratings: Ratings,
  { theme, width, ascii }: { theme?: Pattern; width: number; ascii?: boolean },
): string[] {
  const { values, count, caption } = ratingChart(ratings, width, theme);
  const points = values.map((y, x) => ({
    x,
    y,
    label: String(Math.ceil(((x + 1) * count) / values.length)),
  }));
  return [format(caption), ...plot(points, String, width, ascii)];
}
