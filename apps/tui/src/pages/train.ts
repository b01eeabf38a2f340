import { PATTERNS, type Pattern } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import * as patterns from '@minesweeper/messages/patterns';
import * as text from '@minesweeper/messages/training';
import { loading } from '@minesweeper/messages/tui-pages';
import type { ModeStarter } from '@minesweeper/play';
import {
  puzzles,
  ratingLines,
  trainingOverview,
  type TrainingOverview,
} from '@minesweeper/play/learn';
import { button, choice, field } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';
import { sheetTable } from '../game/game-notes.ts';
import { columnsLabel } from './learn.ts';

const MAX_CODE_LENGTH = 20_000;

/** The ways to train, the themes with their ratings, the rating's chart and the best rushes. */
export class TrainPage extends Page {
  protected readonly title: Message = text.train();
  #overview: TrainingOverview | undefined;
  #charted: Pattern | undefined;
  #code = '';

  enter(): void {
    this.run(async () => {
      this.#overview = await this.host.useStore((store) =>
        trainingOverview(store, this.host.state.player),
      );
    });
  }

  protected rows(): Row[] {
    if (!this.#overview) return [paragraph(loading(), 'muted')];
    const { rating, ratings, ways, themes, rushes } = this.#overview;
    const wayCells = ways.map(({ title, about }) => [format(title), format(about)]);
    const themeCells = themes.map((row) => [
      format(row.name),
      row.rating,
      format(row.solved ?? ''),
    ]);
    const charts = [
      [undefined, text.allThemes()] as const,
      ...PATTERNS.map((pattern) => [pattern, patterns.name({ pattern })] as const),
    ];
    return [
      paragraph(rating, 'heading'),
      ...ways.map(({ mode }, i) =>
        button(columnsLabel(wayCells[i], wayCells), () => this.#play(mode)),
      ),
      field(text.codeLabel(), this.#code, (code) => (this.#code = code), {
        maxLength: MAX_CODE_LENGTH,
      }),
      GAP,
      paragraph(text.themes(), 'heading'),
      ...themes.map(({ mode }, i) =>
        button(columnsLabel(themeCells[i], themeCells), () => this.#play(mode)),
      ),
      GAP,
      {
        lines: ({ theme, glyphs, width }) =>
          ratingLines(ratings, { theme: this.#charted, width, ascii: glyphs.across === '-' }).map(
            (text) => [{ text, style: theme.text }],
          ),
      },
      choice<Pattern | undefined>(
        text.rating(),
        charts,
        this.#charted,
        (theme) => (this.#charted = theme),
      ),
      ...(rushes ? [GAP, paragraph(text.bestRushes(), 'heading'), sheetTable(rushes)] : []),
    ];
  }

  /** A code is tried here first, so that a slip in it can be mended where it was typed. */
  protected override submit(): void {
    const code = this.#code;
    if (code.trim() === '') return;
    this.run(async (signal) => {
      await this.host.coach.ask('puzzleByCode', { code }, { signal });
      this.#play(puzzles({ code }));
    });
  }

  #play(mode: ModeStarter): void {
    this.host.play({ type: 'enter', mode, keepSave: true });
  }
}
