import {
  EXAMPLES,
  lessonOf,
  LESSONS,
  type Lesson,
  type LessonId,
} from '@minesweeper/coach/lessons';
import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/learning';
import * as training from '@minesweeper/messages/training';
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
import { namesOf } from './cell-lists.ts';
import { ClickExercise } from './click-exercise.ts';
import type { Exercise, OnAnswer } from './exercise.ts';
import {
  leaveChoice,
  nextChoice,
  PracticeMode,
  retryChoice,
  withRecords,
} from './practice-mode.ts';
import { PuzzleExercise } from './puzzle-exercise.ts';
import { puzzles, type PuzzleOptions } from './puzzles.ts';
import { Tutorial, type Device } from './tutorial.ts';

export interface LessonOptions extends Pick<PuzzleOptions, 'linkTo'> {
  /** What the player is using at this moment, so that the tutorial can name its controls. */
  readonly device: () => Device;
}

/** Exercises aim for these ratings in turn: the plainest that can be found, and then any at all. */
const EXERCISE_RATINGS = [0, 0];

/** A lesson that was left halfway goes on from there, after its example. */
export function lesson(id: LessonId, options: LessonOptions): ModeStarter {
  return async (context) => {
    const onwards = onwardsFrom(id, options);
    if (id === 'tutorial') return new Tutorial(context, options.device, onwards);
    const solved = (await withRecords(context, (records) => records.lessons()))?.[id] ?? 0;
    return new LessonMode(context, id, solved < lessonOf(id).exercises ? solved : 0, onwards);
  };
}

/** Where a finished lesson leads. */
function onwardsFrom(id: LessonId, options: LessonOptions): Choice[] {
  const next = LESSONS.at(LESSONS.indexOf(id) + 1);
  const choices: Choice[] = [];
  if (next) {
    const label = text.nextLesson();
    choices.push({
      id: 'next',
      label,
      key: 'n',
      primary: true,
      action: { type: 'enter', mode: lesson(next, options) },
    });
  }
  if (id !== 'tutorial' && id !== 'clicks') {
    const mode = puzzles({ theme: id, linkTo: options.linkTo });
    choices.push({
      id: 'practise',
      label: text.practise(),
      key: 'w',
      action: { type: 'enter', mode },
    });
  }
  return choices;
}

class LessonMode extends PracticeMode {
  readonly #id: Exclude<LessonId, 'tutorial'>;
  readonly #lesson: Lesson;
  readonly #onwards: readonly Choice[];
  #solved: number;
  #current: Exercise | undefined;
  /** Makes the present board afresh. */
  #make: ((onAnswer: OnAnswer) => Exercise) | undefined;
  #isExample = true;
  /** Whether the present board may still count. Once its solution has been shown, it does not. */
  #counts = false;

  constructor(
    context: ModeContext,
    id: Exclude<LessonId, 'tutorial'>,
    solved: number,
    onwards: readonly Choice[],
  ) {
    super(context);
    this.#id = id;
    this.#lesson = lessonOf(id);
    this.#solved = solved;
    this.#onwards = onwards;
  }

  get bookmark(): Bookmark {
    return { kind: 'lesson', id: this.#id };
  }

  protected async deal(again: boolean): Promise<GameHost> {
    if (!again || !this.#make) {
      const isExample = !this.#current;
      this.#make = await this.#find(isExample);
      this.#isExample = isExample;
      this.#counts = !isExample;
      if (this.#isDone) this.#solved = 0;
    }
    this.#current = this.#make((isRight) => this.#answered(isRight));
    return this.#current.host;
  }

  get #isDone(): boolean {
    return this.#solved === this.#lesson.exercises;
  }

  async #find(isExample: boolean): Promise<(onAnswer: OnAnswer) => Exercise> {
    const { context } = this;
    const theme = this.#id;
    const label = training.findingPuzzle();
    if (theme === 'clicks') {
      const request = isExample
        ? { seed: 'example', chordPays: true }
        : { seed: randomId(), chordPays: this.#solved % 3 === 0 };
      const drill = await context.ask(label, 'clickDrill', request);
      return (onAnswer) => new ClickExercise(drill, context, onAnswer);
    }
    const puzzle = await (isExample
      ? context.ask(label, 'puzzleByCode', { code: EXAMPLES[theme] })
      : context.ask(label, 'puzzle', {
          seed: randomId(),
          theme,
          rating: EXERCISE_RATINGS.at(this.#solved),
        }));
    return (onAnswer) => new PuzzleExercise(puzzle, context, onAnswer);
  }

  async #answered(isRight: boolean): Promise<void> {
    const counts = this.#counts && isRight;
    this.#counts = false;
    if (!counts) return;
    const solved = ++this.#solved;
    await this.withRecords((records) => records.advanceLesson(this.#id, solved));
  }

  override refuses(action: SessionAction): Message | undefined {
    return this.#current?.refuses(action) ?? super.refuses(action);
  }

  display(): ModeDisplay {
    const exercise = this.#current as Exercise;
    const { title, idea, exercises: count } = this.#lesson;
    const {
      host: { ending },
      task,
      solution,
      marks,
    } = exercise;
    const retry = ending?.won === false ? [retryChoice()] : [];
    if (this.#isExample) {
      const onwards = { ...nextChoice(text.exercises()), primary: ending !== undefined };
      const lines = ending ? solution : [idea, joined(exampleTask(exercise))];
      return {
        title,
        sheet: { lines },
        marks: ending ? marks : exercise.solutionMarks,
        choices: [onwards, ...retry, leaveChoice()],
      };
    }
    if (!ending) {
      const progress = text.exercise({ number: Math.min(this.#solved + 1, count), count });
      return {
        title,
        sheet: { headline: progress, lines: [joined(task)] },
        marks,
        choices: [leaveChoice()],
      };
    }
    return {
      title,
      sheet: { headline: this.#isDone ? text.lessonDone() : undefined, lines: solution },
      marks,
      choices: [...(this.#isDone ? this.#onwards : [nextChoice()]), ...retry, leaveChoice()],
    };
  }
}

/** The example's answer is given away, so its task names the cells. */
function exampleTask(exercise: Exercise): readonly Message[] {
  if (!(exercise instanceof PuzzleExercise)) return exercise.task;
  const { best, pattern } = exercise.puzzle;
  return [text.openExample({ cells: namesOf(best ?? pattern.cells, 'or') })];
}
