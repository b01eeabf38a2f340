import { boardAfter } from '@minesweeper/core';
import { type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/chances';
import * as savedClicks from '@minesweeper/messages/saved-clicks';
import {
  barOf,
  curveRows,
  followReviewDetails,
  followWinChance,
  type GameChances,
  type Playback,
  type ReviewDetails,
  type SharpeningChances,
} from '@minesweeper/play';
import type { Host } from '../app/view.ts';
import { ASCII } from '../drawing/glyphs.ts';
import { button } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

export const WIN_CHANCE_KEY = 'w';

const CHART_HEIGHT = 4;
const AXIS = ['100% ', '     ', '     ', '  0% '];

/** The win chance over a game, each guess's cost and luck, and the clicks to save. */
export class WinChancePage extends Page {
  protected readonly title: Message = text.title();
  readonly #playback: Playback;
  readonly #seek: (move: number) => void;
  #details: ReviewDetails | undefined;
  /** For the position that the playback is showing. */
  #here: SharpeningChances | undefined;
  #isWorking = true;

  constructor(host: Host, playback: Playback, seek: (move: number) => void) {
    super(host);
    this.#playback = playback;
    this.#seek = seek;
    this.run((signal) => this.#follow(signal).finally(() => (this.#isWorking = false)));
  }

  protected rows(): Row[] {
    const { chances, advice } = this.#details ?? {};
    const rows: Row[] = [];
    if (chances?.curve.length) {
      rows.push(
        chartRow(chances, this.#playback.moveCount),
        ...chances.summary.map((line) => paragraph(line)),
      );
      rows.push(...this.#buttons(chances.guesses));
    }
    if (this.#here) {
      const { summary, candidates } = this.#here;
      const heading = text.beforeMove({ move: this.#playback.moveCount + 1 });
      rows.push(GAP, paragraph(heading, 'heading'), paragraph(summary));
      rows.push(
        ...candidates.map(({ message, worse }) => paragraph(message, worse ? 'muted' : 'hint')),
      );
    }
    if (this.#isWorking) rows.push(paragraph(text.sharpening(), 'muted'));
    if (chances && advice?.summary.length) {
      rows.push(
        GAP,
        paragraph(savedClicks.title(), 'heading'),
        ...advice.summary.map((line) => paragraph(line)),
      );
      rows.push(...this.#buttons(advice.savings));
    }
    return rows;
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const { host } = this;
    const { record, moveCount } = this.#playback;
    const showDetails = (details: ReviewDetails): void => {
      this.#details = details;
      host.redraw();
    };
    const showHere = (here: SharpeningChances): void => {
      this.#here = here;
      host.redraw();
    };
    await followReviewDetails(host.coach, record, showDetails, signal);
    // A ranking knows only the position, so it would overlook a safe first move or a no-guess board.
    const { view, outcome } = boardAfter(record, moveCount);
    if (outcome === 'unfinished' && view.openCount > 0 && !record.rules.noGuess)
      await followWinChance(host.coach, view.toPosition(), showHere, signal);
  }

  #buttons(items: readonly { index: number; message: Message }[]): Row[] {
    return items.map(({ index, message }) =>
      button(text.numbered({ move: index + 1, text: message }), () => {
        this.#seek(index);
        this.host.back();
      }),
    );
  }
}

/** Under the bars, the guesses and the move that is showing are marked as on the timeline. */
function chartRow({ curve, guesses }: GameChances, moveCount: number): Row {
  return {
    lines({ theme, glyphs, width }) {
      const bars = Math.max(1, width - AXIS[0].length);
      const marks = Array.from({ length: bars }, () => glyphs.across);
      marks[barOf(curve, moveCount, bars)] = glyphs.pointer;
      for (const { index, better } of guesses) {
        const bar = barOf(curve, index, bars);
        if (marks[bar] !== '!') marks[bar] = better ? '!' : '?';
      }
      return [
        ...curveRows(curve, bars, CHART_HEIGHT, glyphs === ASCII).map((row, i) => [
          { text: AXIS[i], style: theme.muted },
          { text: row, style: theme.key },
        ]),
        [{ text: AXIS[1] + marks.join(''), style: theme.muted }],
      ];
    },
  };
}
