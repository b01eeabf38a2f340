import type { Message } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import * as text from '@minesweeper/messages/tui-pages';
import { chartsOf, FIGURES, figureTitle, type BoardCharts, type Figure } from '@minesweeper/scores';
import { chartLines } from '@minesweeper/scores/text';
import { ASCII } from '../drawing/glyphs.ts';
import { CHOOSE, type KeyTip } from '../drawing/key-bar.ts';
import { choice } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';
import { FILTER_KEY, FilterPage, type GameSelection } from './game-filter.ts';
import { scoreLineRow } from './stored-games.ts';

const TRENDS = FIGURES.map((figure) => [figure, figureTitle(figure)] as const);

/** Personal bests, the best time for each 3BV, and the trend of any figure, for one board at a time. */
export class ChartsPage extends Page {
  protected readonly title: Message = archive.charts();
  protected override readonly tips: readonly KeyTip[] = [
    CHOOSE,
    { key: FILTER_KEY, does: text.filters() },
  ];
  readonly #selection: GameSelection = {
    filter: { player: this.host.state.player },
    days: ['', ''],
  };
  #boards: readonly BoardCharts[] | undefined;
  #shown = 0;
  #trend: Figure = 'timeMs';
  #loading = new AbortController();

  /** A long history takes a while, so a newer choice calls the older one off. */
  enter(): void {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    const options = { filter: this.#selection.filter, trend: this.#trend, signal };
    this.run(async () => {
      this.#boards = await this.host.useStore((store) => chartsOf(store, options));
    });
  }

  leave(): void {
    this.#loading.abort();
  }

  protected rows(): Row[] {
    const boards = this.#boards;
    if (!boards) return [paragraph(text.loading(), 'muted')];
    if (boards.length === 0) return [paragraph(archive.noWins())];
    const board = boards.at(this.#shown) ?? boards[0];
    const titles = boards.map(({ title }, i) => [i, title] as const);
    const charts: Row = {
      lines(context) {
        const options = { width: context.width, ascii: context.glyphs === ASCII };
        const [, ...lines] = chartLines([board], options);
        return lines.flatMap((line) => scoreLineRow(line).lines(context));
      },
    };
    return [
      choice(archive.board(), titles, this.#shown, (shown) => (this.#shown = shown)),
      choice(archive.trendOf(), TRENDS, this.#trend, (trend) => {
        this.#trend = trend;
        this.enter();
      }),
      GAP,
      charts,
    ];
  }

  protected override onKey(key: string): boolean {
    if (key === FILTER_KEY) this.host.open(new FilterPage(this.host, this.#selection));
    return key === FILTER_KEY;
  }
}
