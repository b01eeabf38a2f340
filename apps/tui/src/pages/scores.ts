import { reasonToWait } from '@minesweeper/old-play';
import {
  boardLines,
  gameLines,
  gamePage,
  scoresOf,
  TABLE_RULE,
  type GamePage,
  type ScoreLine,
  type Scores,
} from '@minesweeper/old-play/scores';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { Page } from '../forms/page.ts';
import {
  button,
  GAP,
  heading,
  optionsLine,
  paragraph,
  sidewaysStep,
  type Row,
} from '../forms/rows.ts';

const GAMES_TAB = 'All games';
const UNREADABLE = 'The scores cannot be read.';

/** The statistics, a tab for each board's tables, and one that lists the games. Any can be reviewed. */
export class ScoresPage extends Page {
  protected readonly title: string = 'Scores';
  protected override readonly control = 'scores';
  protected override readonly tips: readonly KeyTip[] = [
    { input: 'Left Right', does: 'Boards', key: 'ArrowRight' },
    { input: 'Up Down', does: 'Games', key: 'ArrowDown' },
    { input: 'Enter', does: 'Review' },
  ];
  #scores: Scores | string = '';
  #games: GamePage | undefined;
  #tab = 0;
  #problem: string | undefined;

  constructor(host: Host) {
    super(host);
    void this.#load();
  }

  protected rows(): Row[] {
    const scores = this.#scores;
    if (typeof scores === 'string') return [paragraph(scores)];
    const { text, daily, boards } = scores;
    const totals = [text, daily?.text, daily?.shareLine].flatMap((line) =>
      line ? paragraph(line) : [],
    );
    if (boards.length === 0) return [...totals, GAP, paragraph(TABLE_RULE, 'muted')];
    const tabs = [...boards.map(({ title }) => title), GAMES_TAB];
    return [
      ...totals,
      this.#problem ? paragraph(this.#problem, 'warning') : GAP,
      { lines: (context) => [optionsLine(tabs, this.#tab, (tab) => this.#turnTo(tab), context)] },
      GAP,
      ...(this.#tab < boards.length ? this.#boardRows(scores) : this.#gameRows(scores)),
    ];
  }

  protected override onKey(key: string): boolean {
    const step = sidewaysStep(key);
    if (step === 0 || typeof this.#scores === 'string') return false;
    const tabCount = this.#scores.boards.length + 1;
    this.#turnTo((this.#tab + step + tabCount) % tabCount);
    return true;
  }

  async #load(): Promise<void> {
    const { table } = this.host.session;
    await this.host.session.player.inTurn(() => undefined);
    const summary = await table.keeper.use((store) => store.summary());
    this.#scores = summary ? scoresOf(summary, table.today()) : UNREADABLE;
    this.host.redraw();
  }

  #turnTo(tab: number): void {
    this.#tab = tab;
    this.rewind();
  }

  #boardRows({ boards }: Scores): Row[] {
    const board = boards[this.#tab];
    // The tab stands for the title line.
    const [, ...lines] = boardLines(board, { width: this.width });
    return [
      ...lines.map((line) => this.#rowOf(line)),
      ...(board.tables.length === 0 ? [GAP, paragraph(TABLE_RULE, 'muted')] : []),
    ];
  }

  #gameRows({ recent, played }: Scores): Row[] {
    const { games = recent, page = 0, pages = played > recent.length ? 2 : 1 } = this.#games ?? {};
    return [
      ...(page > 0 ? [button('Newer games', () => void this.#turnPage(page - 1))] : []),
      ...gameLines(games, { width: this.width }).map((line) => this.#rowOf(line)),
      ...(page + 1 < pages ? [button('Older games', () => void this.#turnPage(page + 1))] : []),
    ];
  }

  #rowOf({ text, kind, id }: ScoreLine): Row {
    if (id !== undefined) return button(text, () => void this.#review(id));
    return kind === 'text' ? paragraph(text) : heading(text);
  }

  async #turnPage(page: number): Promise<void> {
    this.#games = await this.host.session.table.keeper.use((store) => gamePage(store, page));
    this.rewind();
    this.host.redraw();
  }

  async #review(id: string): Promise<void> {
    const { table } = this.host.session;
    const reason = reasonToWait(table);
    const record = reason ? undefined : await table.keeper.use((store) => store.find(id));
    this.#problem = record ? undefined : (reason ?? 'That game cannot be read.');
    if (record) this.host.review(record);
    else this.rewind();
    this.host.redraw();
  }
}
