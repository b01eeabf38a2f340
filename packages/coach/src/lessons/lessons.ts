// The lessons as plain data. Front ends import this file by itself, to list them without the solver.
import { MinesweeperError, PATTERNS, type Pattern } from '@minesweeper/core';
import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/lessons';

/** In the order in which they are best taken. */
export const LESSONS = ['tutorial', ...PATTERNS, 'clicks'] as const;
export type LessonId = (typeof LESSONS)[number];

type Wording = () => Message;

const WORDING: Readonly<
  Record<LessonId, readonly [title: Wording, about: Wording, idea: Wording]>
> = {
  tutorial: [text.tutorialTitle, text.tutorialAbout, text.tutorialAbout],
  one: [text.oneTitle, text.oneAbout, text.oneText],
  '1-1': [text.oneOneTitle, text.oneOneAbout, text.oneOneText],
  '1-2': [text.oneTwoTitle, text.oneTwoAbout, text.oneTwoText],
  '1-2-1': [text.oneTwoOneTitle, text.oneTwoOneAbout, text.oneTwoOneText],
  '1-2-2-1': [text.oneTwoTwoOneTitle, text.oneTwoTwoOneAbout, text.oneTwoTwoOneText],
  reduced: [text.reducedTitle, text.reducedAbout, text.reducedText],
  chain: [text.chainTitle, text.chainAbout, text.chainText],
  count: [text.countTitle, text.countAbout, text.countText],
  guess: [text.guessTitle, text.guessAbout, text.guessText],
  clicks: [text.clicksTitle, text.clicksAbout, text.clicksText],
};

/** The code of the puzzle on which each pattern is first shown. */
export const EXAMPLES: Readonly<Record<Pattern, string>> = {
  one: 'p06060008150575bc9le8ffxw',
  '1-1': 'p08069lbdb9742s0clc030000pmk2',
  '1-2': 'p08069x9lid742g01ao11089cavrt',
  '1-2-1': 'p06069i9ybk0800000800jgxs',
  '1-2-2-1': 'p06060w00000w01iebt7443ph',
  reduced: 'p06069l9y981c00000000rwpn',
  chain: 'p0606bdba8y9cbolx1m743es3',
  count: 'p06061c400o060dcga8002vz2',
  guess: 'p06060000000cqpau9l74zgzd',
};

export interface Lesson {
  readonly id: LessonId;
  readonly title: Message;
  /** One line for a list. */
  readonly about: Message;
  /** The few sentences that teach it. */
  readonly idea: Message;
  /** How many have to be solved to finish it. */
  readonly exercises: number;
}

export function lessonOf(id: LessonId): Lesson {
  const [title, about, idea] = WORDING[id].map((wording) => wording());
  return { id, title, about, idea, exercises: id === 'tutorial' ? 1 : 4 };
}

export function parseLesson(lesson: string): LessonId {
  const known = LESSONS.find((id) => id === lesson.toLowerCase());
  if (known) return known;
  throw new MinesweeperError(
    'bad-option',
    text.unknownLesson({ lesson, lessons: listOf(LESSONS) }),
  );
}
