import { reasonOf, type GameRecord } from '@minesweeper/core';
import * as text from '@minesweeper/messages/console';
import { progress as insightsProgress } from '@minesweeper/messages/insights';
import { reviewing } from '@minesweeper/messages/session';
import {
  isCancellation,
  isMistake,
  progressOf,
  savesOnOffer,
  tryAgain,
  type ModeStarter,
  type Report,
  type SessionAction,
  type SessionOptions,
} from '@minesweeper/play';
import { scoresOf } from '@minesweeper/scores';
import { scoreLines } from '@minesweeper/scores/text';
import { ProgressLine } from '../shell/progress-line.ts';
import { chanceLines, savingLines } from './chance-lines.ts';
import { figureLines } from './figure-lines.ts';
import { positionLinkLines } from './position-link-lines.ts';
import { columnsOf, worded, type Printer } from './printer.ts';
import type { Prompts } from './prompts.ts';
import { reviewLines } from './review-lines.ts';

const WIN_CHANCE_STEPS = 10_000_000;

/** The longer texts that a player can ask for. A failure is printed, and the game goes on. */
export class Reports {
  readonly #options: SessionOptions;
  readonly #printer: Printer;
  #reviewing: AbortController | undefined;
  /** Practises the errors of the game that was last reviewed, if it had any. */
  practice: SessionAction | undefined;

  constructor(options: SessionOptions, printer: Printer) {
    this.#options = options;
    this.#printer = printer;
  }

  /** Calls off a review or insights that are being worked out. False if there are none. */
  cancel(): boolean {
    this.#reviewing?.abort();
    return this.#reviewing !== undefined;
  }

  /** A review gives back the action that tries again from its position. */
  async print(report: Report): Promise<SessionAction | undefined> {
    if (report.type === 'review') return this.#review(report.record).catch(warn);
    this.#printer.print(...positionLinkLines(report.position, this.#printer.screen.columns), '');
    if (report.type === 'share')
      this.#printer.print(worded(text.code({ code: report.code })), worded(text.codeUse()), '');
    return undefined;
  }

  async scores(player: string): Promise<void> {
    const { store } = this.#options;
    const summaries = await Promise.all([store.summary(player), store.summary()]).catch(warn);
    if (!summaries) return;
    const scores = scoresOf(summaries[0], { everyone: summaries[1] });
    this.#printer.print(...scoreLines(scores).map((line) => line.text), '');
  }

  /** Of the game that has just ended, or else of the last one that was kept. */
  async figures(ended: GameRecord | undefined): Promise<void> {
    const record = ended ?? (await this.#options.store.latest().catch(warn));
    if (record) this.#printer.print(...figureLines(record, this.#printer.screen.columns), '');
    else this.#printer.say(text.noFigures());
  }

  async insights(player: string): Promise<void> {
    const line = new ProgressLine();
    const { signal } = (this.#reviewing = new AbortController());
    const onProgress = (done: number, total: number): void =>
      line.show(() => worded(text.cancels({ progress: insightsProgress({ done, total }) })));
    // Loaded only here, since the first prompt should not wait for the coach.
    const [{ storedInsights }, { insightsLines }] = await Promise.all([
      import('@minesweeper/play/insights'),
      import('../insights/report.ts'),
    ]);
    const { store, coach } = this.#options;
    const page = await storedInsights(store, coach, { player, signal, onProgress })
      .finally(() => {
        this.#reviewing = undefined;
        line.clear();
      })
      .catch(warn);
    if (page) this.#printer.print(...insightsLines(page, this.#printer.screen), '');
  }

  /** Lists the unfinished games, and gives the action that takes up the one picked. */
  async pickSave(prompts: Prompts): Promise<SessionAction | undefined> {
    const saves = (await savesOnOffer(this.#options.store).catch(warn)) ?? [];
    if (saves.length === 0) return void this.#printer.say(text.noSaves());
    this.#printer.print(...columnsOf(saves.map(({ label }, i) => [`  ${i + 1}`, worded(label)])));
    const number = await prompts.line(text.whichSave());
    const picked = saves.find((_, i) => String(i + 1) === number);
    return picked && { type: 'restore', key: picked.key };
  }

  async #review(record: GameRecord): Promise<SessionAction | undefined> {
    const line = new ProgressLine();
    const { signal } = (this.#reviewing = new AbortController());
    const onProgress = (fraction: number): void =>
      line.show(() =>
        worded(text.cancels({ progress: progressOf(reviewing(), fraction).message })),
      );
    const { coach } = this.#options;
    const { screen } = this.#printer;
    // The win chance takes a second or two, which a script that plays through a pipe is spared.
    const question = process.stdout.isTTY && { record, budget: WIN_CHANCE_STEPS };
    const [review, advice, chances] = await Promise.all([
      coach.ask('review', record, { signal, onProgress }),
      coach.ask('clickAdvice', record, { signal }),
      question && coach.ask('gameChances', question, { signal, onProgress }),
    ]).finally(() => {
      this.#reviewing = undefined;
      line.clear();
    });
    const { lines, turningPoint } = reviewLines(record, review, screen);
    if (chances) lines.push(...chanceLines(chances, screen.columns));
    this.#printer.print(...lines, ...savingLines(advice, screen.columns), '');
    const mode: ModeStarter = async (context) =>
      (await import('@minesweeper/play/learn')).practise(record)(context);
    this.practice = review.moves.some(isMistake) ? { type: 'enter', mode } : undefined;
    return turningPoint === undefined
      ? undefined
      : { type: 'enter', mode: tryAgain(record, turningPoint) };
  }
}

function warn(error: unknown): undefined {
  if (!isCancellation(error)) console.error(worded(reasonOf(error)));
}
