import type { Message } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import { review } from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/tui-pages';
import { deleteGameQuestion, gamePage, type Entry, type GamePage } from '@minesweeper/scores';
import { tableLines } from '@minesweeper/scores/text';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { sidewaysStep } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { QuestionPage } from '../forms/question-page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';
import { FILTER_KEY, FilterPage, type GameSelection } from './game-filter.ts';
import { SAVE_KEY, SaveReplayPage } from './save-replay.ts';
import { reviewStored, scoreLineRow, storedGame } from './stored-games.ts';

const DELETE_KEY = 'x';
/** As many as fit 24 rows. */
const PAGE_SIZE = 17;

/** The archive: every stored game, a page at a time. */
export class GamesPage extends Page {
  protected readonly title: Message = text.allGames();
  protected override readonly tips: readonly KeyTip[] = [
    { key: 'Enter', does: review() },
    { key: FILTER_KEY, does: text.sortAndFilter() },
    { key: 'ArrowRight', does: text.turnPage() },
    { key: SAVE_KEY, does: text.save() },
    { key: DELETE_KEY, does: text.remove() },
  ];
  readonly #selection: GameSelection;
  #games: GamePage | undefined;
  #page = 0;

  /** It begins with everyone's games, since an imported replay is under the name in its file. */
  constructor(host: Host, board?: string) {
    super(host);
    const order = { sort: 'date', descending: true } as const;
    this.#selection = { filter: { board }, order, days: ['', ''] };
  }

  enter(): void {
    this.run(() => this.#load());
  }

  protected rows(): Row[] {
    if (!this.#games) return [];
    const { page, pages, total, rows, empty } = this.#games;
    if (rows.length === 0) return [paragraph(empty)];
    const [heading, ...lines] = tableLines(this.#games, { width: this.width });
    const open = (id: string): void => this.run(() => reviewStored(this.host, id));
    return [
      paragraph(archive.pageOf({ page: page + 1, pages, total }), 'muted'),
      GAP,
      scoreLineRow(heading),
      ...lines.map((line, i) => scoreLineRow(line, open, { keys: this.#keysFor(rows[i].entry) })),
    ];
  }

  protected override onKey(key: string): boolean {
    const step = sidewaysStep(key);
    if (step === 0 && key !== FILTER_KEY) return false;
    this.#page = step === 0 ? 0 : this.#page + step;
    this.rewind();
    if (step === 0) this.host.open(new FilterPage(this.host, this.#selection));
    else this.enter();
    return true;
  }

  async #load(): Promise<void> {
    const { filter, order } = this.#selection;
    const extraColumns = filter.player === undefined ? (['name'] as const) : [];
    const options = { ...order, filter, extraColumns, page: this.#page, pageSize: PAGE_SIZE };
    this.#games = await this.host.useStore((store) => gamePage(store, options));
    this.#page = this.#games.page;
  }

  #keysFor(entry: Entry): Record<string, () => void> {
    const { host } = this;
    const remove = (): void =>
      this.run(async () => {
        await host.useStore((store) => store.remove(entry.id));
        await this.#load();
      });
    const ask = (): void =>
      host.open(new QuestionPage(host, text.remove(), deleteGameQuestion(entry), remove));
    const save = (): void =>
      this.run(async () => host.open(new SaveReplayPage(host, await storedGame(host, entry.id))));
    return { [DELETE_KEY]: ask, Delete: ask, [SAVE_KEY]: save };
  }
}
