import type { Message, Value } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import { outcome as outcomeName, unnamed } from '@minesweeper/messages/scores';
import { noFlag } from '@minesweeper/messages/speed';
import * as text from '@minesweeper/messages/tui-pages';
import {
  betweenDays,
  boardsIn,
  figureTitle,
  parseDay,
  playerTitle,
  SORT_KEYS,
  type GameFilter,
  type GameOrder,
} from '@minesweeper/scores';
import type { Host } from '../app/view.ts';
import { attempt, type Attempt } from '../forms/attempt.ts';
import { button, choice, field } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

export const FILTER_KEY = 'f';

const DAY_FIELD = { maxLength: 10 };
const OUTCOMES = (['won', 'lost', 'unfinished'] as const).map(
  (outcome) => [outcome, outcomeName({ outcome })] as const,
);
const STYLES = [
  [false, archive.withFlags()],
  [true, noFlag()],
] as const;
const ORDERS = [
  [true, archive.highestFirst()],
  [false, archive.lowestFirst()],
] as const;

/** Which games a page shows. The FilterPage changes it in place. */
export interface GameSelection {
  filter: GameFilter;
  /** Charts have none. */
  order?: Required<GameOrder>;
  /** The first and the last day, as they were typed. */
  readonly days: [string, string];
}

export class FilterPage extends Page {
  protected readonly title: Message;
  readonly #selection: GameSelection;
  #boards: ReturnType<typeof boardsIn> = [];
  #players: string[] = [];

  constructor(host: Host, selection: GameSelection) {
    super(host);
    this.title = selection.order ? text.sortAndFilter() : text.filters();
    this.#selection = selection;
  }

  enter(): void {
    this.run(() =>
      this.host.useStore(async (store) => {
        const players = (await store.players()).map(({ name }) => name);
        this.#players = [...new Set([this.host.state.player, ...players])];
        this.#boards = boardsIn(await store.summary());
      }),
    );
  }

  protected rows(): Row[] {
    const selection = this.#selection;
    const { order, days } = selection;
    const { problem } = this.#period();
    return [
      ...(order
        ? [
            choice(
              archive.sortBy(),
              SORT_KEYS.map((key) => [key, figureTitle(key)]),
              order.sort,
              (sort) => (selection.order = { ...order, sort }),
            ),
            choice(
              archive.order(),
              ORDERS,
              order.descending,
              (descending) => (selection.order = { ...order, descending }),
            ),
            GAP,
            this.#filterBy('board', archive.board(), this.#boards),
            this.#filterBy('outcome', archive.result(), OUTCOMES),
          ]
        : []),
      this.#filterBy('noFlag', archive.flagging(), STYLES),
      this.#filterBy(
        'player',
        unnamed(),
        this.#players.map((name) => [name, playerTitle(name)]),
      ),
      ...[archive.since(), archive.until()].map((label, i) =>
        field(label, days[i], (day) => (days[i] = day), DAY_FIELD),
      ),
      paragraph(problem ?? text.dayExample(), problem ? 'warning' : 'muted'),
      GAP,
      button(text.showGames(), () => this.submit()),
    ];
  }

  protected override submit(): void {
    if (!this.#period().problem) this.host.back();
  }

  leave(): void {
    const period = this.#period();
    if (!period.problem) this.#selection.filter = { ...this.#selection.filter, ...period.value };
  }

  #period(): Attempt<GameFilter> {
    const { days } = this.#selection;
    return attempt(() =>
      betweenDays(...days.map((day) => (day.trim() ? parseDay(day) : undefined))),
    );
  }

  #filterBy<Key extends keyof GameFilter>(
    key: Key,
    label: Message,
    options: readonly (readonly [GameFilter[Key], Value])[],
  ): Row {
    const selection = this.#selection;
    return choice(
      label,
      [[undefined, archive.all()], ...options],
      selection.filter[key],
      (value) => {
        selection.filter = { ...selection.filter, [key]: value };
      },
    );
  }
}
