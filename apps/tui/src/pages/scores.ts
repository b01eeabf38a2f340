import { joined, type Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import { statisticsOf } from '@minesweeper/messages/scores';
import * as text from '@minesweeper/messages/tui-pages';
import { playerTitle, scoresOf, type Scores } from '@minesweeper/scores';
import { boardLines } from '@minesweeper/scores/text';
import { CHOOSE, type KeyTip } from '../drawing/key-bar.ts';
import { button, optionsLine, sidewaysStep } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';
import { GamesPage } from './games.ts';
import { reviewStored, scoreLineRow } from './stored-games.ts';

/** The player's statistics, and a tab for each board's tables. Any game in them can be reviewed. */
export class ScoresPage extends Page {
  protected readonly title: Message = controls.scores();
  protected override readonly control = 'scores';
  protected override readonly tips: readonly KeyTip[] = [
    CHOOSE,
    { key: 'Enter', does: controls.review() },
  ];
  #scores: Scores | undefined;
  #tab = 0;

  enter(): void {
    this.run(async () => {
      this.#scores = await this.host.useStore(async (store) =>
        scoresOf(await store.summary(this.host.state.player), { everyone: await store.summary() }),
      );
    });
  }

  protected rows(): Row[] {
    if (!this.#scores) return [];
    const { text: totals, daily, tableRule, boards } = this.#scores;
    const board = boards.at(this.#tab);
    const titles = boards.map(({ title }) => title);
    const sentences = [joined(totals), daily?.text, daily?.shareLine, tableRule];
    const { player } = this.host.state;
    const rows = [
      ...(player ? [paragraph(statisticsOf({ name: playerTitle(player) }), 'heading')] : []),
      ...sentences.flatMap((sentence) => (sentence ? paragraph(sentence) : [])),
    ];
    if (!board) return rows;
    // The tab stands for the title line.
    const [, ...lines] = boardLines(board, { width: this.width });
    return [
      ...rows,
      GAP,
      { lines: (context) => [optionsLine(titles, this.#tab, (tab) => this.#turnTo(tab), context)] },
      GAP,
      ...lines.map((line) =>
        scoreLineRow(line, (id) => this.run(() => reviewStored(this.host, id))),
      ),
      GAP,
      button(text.listGames(), () => this.host.open(new GamesPage(this.host, board.board))),
    ];
  }

  protected override onKey(key: string): boolean {
    const step = sidewaysStep(key);
    const count = this.#scores?.boards.length;
    if (step !== 0 && count) this.#turnTo((this.#tab + step + count) % count);
    return step !== 0;
  }

  #turnTo(tab: number): void {
    this.#tab = tab;
    this.rewind();
  }
}
