import { joined, verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/training';
import { dayTitle } from '@minesweeper/scores';
import { bestRushes, type Rush as RushScore } from '@minesweeper/scores/training';
import { randomId } from '../../game/deal.ts';
import type { GameHost } from '../../game/host.ts';
import type {
  Bookmark,
  Choice,
  ModeDisplay,
  ModeStarter,
  SessionAction,
  SheetTable,
} from '../mode.ts';
import { leaveChoice, nextChoice, PracticeMode } from './practice-mode.ts';
import { PuzzleExercise } from './puzzle-exercise.ts';

const RUSH_MS = 180_000;
const MOST_WRONG = 3;
const SHOWN_SCORES = 5;

/** Every rush climbs through the same ratings, so that scores can be compared. */
const FIRST_RATING = 550;
const RATING_STEP = 50;

/** As many puzzles as the player can solve in three minutes. They are not rated. */
export function rush(): ModeStarter {
  return (context) => new Rush(context);
}

export function rushTable(
  rushes: readonly RushScore[],
  latest?: RushScore,
): SheetTable | undefined {
  const rows = bestRushes(rushes, SHOWN_SCORES).map((run, place) =>
    [
      verbatim(String(place + 1)),
      verbatim(String(run.score)),
      dayTitle(new Date(run.at).toISOString()),
    ].map((cell) => ({
      text: cell,
      strong: run === latest,
    })),
  );
  return rows.length > 0 ? { head: [text.place(), text.score(), text.date()], rows } : undefined;
}

interface Run {
  readonly beganAt: number;
  score: number;
  wrong: number;
  /** The time that was left when it ended. */
  leftMs?: number;
}

class Rush extends PracticeMode {
  readonly bookmark: Bookmark = { kind: 'rush' };
  #exercise: PuzzleExercise | undefined;
  #run: Run | undefined;
  #table: SheetTable | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get #current(): PuzzleExercise {
    return this.#exercise as PuzzleExercise;
  }

  get #isRunning(): boolean {
    return this.#run !== undefined && this.#run.leftMs === undefined;
  }

  get #leftMs(): number {
    const run = this.#run;
    return run
      ? (run.leftMs ?? Math.max(0, RUSH_MS - (this.context.clock() - run.beganAt)))
      : RUSH_MS;
  }

  // The first board stays covered behind the rules. Each one after that begins or continues a run.
  protected async deal(): Promise<GameHost> {
    const { context } = this;
    const run = this.#isRunning ? this.#run : undefined;
    const request = { seed: randomId(), rating: FIRST_RATING + RATING_STEP * (run?.score ?? 0) };
    const puzzle = await context.ask(text.findingPuzzle(), 'puzzle', request);
    if (!this.#exercise)
      this.#table = rushTable((await this.withRecords((records) => records.rushes())) ?? []);
    else if (!run) this.#begin();
    const { host: before, verdict } = this.#exercise ?? {};
    if (run && verdict && before?.ending?.won) context.tell(verdict, 'won');
    this.#exercise = new PuzzleExercise(puzzle, context, (isRight) => this.#answered(isRight));
    // Time ran out while this one was being found.
    if (run && !this.#isRunning) this.#exercise.host.end({ won: true, exploded: [] });
    return this.#exercise.host;
  }

  #begin(): void {
    this.#run = { beganAt: this.context.clock(), score: 0, wrong: 0 };
    this.#watchClock();
  }

  // It wakes each second, because a board that waits for Next has no running clock of its own.
  #watchClock(): void {
    this.#timer = setTimeout(
      () => {
        if (this.#leftMs === 0) return void this.#finish();
        this.#watchClock();
        this.context.changed();
      },
      (this.#leftMs % 1000) + 5,
    );
  }

  async #answered(isRight: boolean): Promise<void> {
    const run = this.#run;
    if (!run || !this.#isRunning) return;
    if (this.#leftMs > 0) run[isRight ? 'score' : 'wrong']++;
    const { id } = this.#current.puzzle;
    if (!isRight) await this.withRecords((records) => records.addCards([id], 'puzzle'));
    if (run.wrong === MOST_WRONG || this.#leftMs === 0) await this.#finish();
  }

  async #finish(): Promise<void> {
    const run = this.#run;
    if (!run || !this.#isRunning) return;
    run.leftMs = this.#leftMs;
    this.close();
    const found = await this.withRecords(async (records) => {
      await records.addRush(run.score);
      const rushes = await records.rushes();
      return {
        rushes,
        latest: rushes.find(({ at, score }) => at === records.now && score === run.score),
      };
    });
    this.#table = found && rushTable(found.rushes, found.latest);
    const { host } = this.#current;
    if (!host.ending) host.end({ won: true, exploded: [] });
    const isBest = found && run.score > 0 && bestRushes(found.rushes, 1)[0] === found.latest;
    if (isBest) this.context.tell(text.rushBest(), 'record');
    this.context.changed();
  }

  goesOnAtOnce(): boolean {
    return this.#isRunning && this.#current.host.ending?.won === true;
  }

  override refuses(action: SessionAction): Message | undefined {
    const isSkip = action.type === 'new' && this.#isRunning && !this.#current.host.ending;
    if (isSkip || ['hint', 'odds', 'retry'].includes(action.type)) return text.rushNoHelp();
    return this.#current.refuses(action) ?? super.refuses(action);
  }

  override costOfLeaving(): Message | undefined {
    return this.#isRunning ? text.rushCost() : undefined;
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  display(): ModeDisplay {
    const { host, task, marks } = this.#current;
    const run = this.#run;
    // The clock shows whole seconds rounded down, and a countdown should reach 0 only at its end.
    const common = { title: text.rush(), timeMs: Math.ceil(this.#leftMs / 1000) * 1000, marks };
    const start = (id: string, label: Message): Choice[] => [
      { id, label, key: 'n', primary: true, action: { type: 'new' } },
      leaveChoice(),
    ];
    const table = this.#table;
    if (!run)
      return {
        ...common,
        waiting: true,
        sheet: { lines: [text.rushRules()], table },
        choices: start('start', text.start()),
      };
    if (!this.#isRunning)
      return {
        ...common,
        sheet: { headline: text.rushOver({ score: run.score }), table },
        choices: start('again', text.again()),
      };
    const standing = text.rushStanding({ score: run.score, wrong: run.wrong, most: MOST_WRONG });
    return host.ending
      ? { ...common, sheet: { lines: [standing] }, choices: [nextChoice(), leaveChoice()] }
      : {
          ...common,
          sheet: { lines: [joined(task), standing] },
          choices: [leaveChoice()],
        };
  }
}
