// The archive's charts, as data. They are made from the wins that show skill, in one pass.
import { specName } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/archive';
import { showsSkill, type Entry, type Figure } from '../entry.ts';
import type { GameFilter } from '../query.ts';
import { boardTitle, dayText, timeText } from '../wording.ts';
import { figureText, figureTitle } from './figures.ts';

export interface ChartPoint {
  readonly x: number;
  readonly y: number;
  /** `x` as an axis shows it: a day, or a 3BV. */
  readonly label: string;
  /** The game, where the point is a single one. */
  readonly id?: string;
}

export interface Chart {
  readonly title: Message;
  /** What the chart shows, in words. */
  readonly text: Message;
  /** What `x` is: epoch milliseconds, a 3BV, or the number of a win. */
  readonly x: 'date' | 'bbbv' | 'wins';
  /** What `y` is. `figureText` words it. */
  readonly y: Figure;
  /** In order of `x`; at least one. */
  readonly points: readonly ChartPoint[];
}

export interface BoardCharts {
  /** `30x16/99` */
  readonly board: string;
  readonly title: Message;
  readonly wins: number;
  /** Each win that was faster than all before it. */
  readonly personalBests: Chart;
  readonly bestByBbbv: Chart;
  /** Missing if no win has the figure. */
  readonly trend?: Chart;
}

export interface ChartOptions {
  readonly filter?: GameFilter;
  /** The figure whose trend is wanted. The time, unless given. */
  readonly trend?: Figure;
  readonly signal?: AbortSignal;
}

const MAX_TREND_POINTS = 60;

/**
 * The charts of each board in a Store, the one with the most wins first. Games played here and
 * imported replays are charted together, unless their rules make the times unlike.
 */
export async function chartsOf(
  store: { entriesByDate(filter: GameFilter): AsyncIterable<readonly Entry[]> },
  { filter, trend = 'timeMs', signal }: ChartOptions = {},
): Promise<BoardCharts[]> {
  const boards = new Map<string, BoardWins>();
  for await (const batch of store.entriesByDate({ ...filter, outcome: 'won' })) {
    signal?.throwIfAborted();
    for (const win of batch.filter(showsSkill)) {
      const { spec, rules } = win;
      const key = [specName(spec), rules.cascade, rules.noGuess ?? false, rules.grade].join();
      const board = boards.get(key) ?? new BoardWins(trend);
      boards.set(key, board);
      board.add(win);
    }
  }
  return Array.from(boards.values(), (board) => board.charts()).sort((a, b) => b.wins - a.wins);
}

class BoardWins {
  readonly #figure: Figure;
  readonly #bests: { readonly win: Entry; readonly number: number }[] = [];
  readonly #byBbbv = new Map<number, Entry>();
  readonly #values: { readonly value: number; readonly date?: string }[] = [];
  #wins = 0;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  add(win: Entry): void {
    const beats = (best: Entry | undefined): boolean => !best || win.timeMs < best.timeMs;
    this.#wins++;
    if (beats(this.#bests.at(-1)?.win)) this.#bests.push({ win, number: this.#wins });
    if (beats(this.#byBbbv.get(win.bbbv))) this.#byBbbv.set(win.bbbv, win);
    const value = win[this.#figure];
    if (value !== null) this.#values.push({ value, date: win.date });
  }

  charts(): BoardCharts {
    const { spec, rules } = this.#bests[0].win;
    return {
      board: specName(spec),
      title: boardTitle(spec, { ...rules, firstMove: 'opening' }),
      wins: this.#wins,
      personalBests: this.#personalBests(),
      bestByBbbv: this.#bestByBbbv(),
      trend: this.#values.length > 0 ? this.#trend() : undefined,
    };
  }

  #personalBests(): Chart {
    // A replay with no date has no place on a calendar.
    const isDated = this.#bests.every(({ win }) => win.date !== undefined);
    const points = this.#bests.map(({ win: { at, timeMs, date, id }, number }) => {
      return { x: isDated ? at : number, y: timeMs, label: dayText(date), id };
    });
    const [first, last] = endsOf(points).map(({ y }) => timeText(y));
    const words = text.personalBestsText({ count: points.length, first, last });
    return {
      title: text.personalBests(),
      text: words,
      x: isDated ? 'date' : 'wins',
      y: 'timeMs',
      points,
    };
  }

  #bestByBbbv(): Chart {
    const points = Array.from(this.#byBbbv.values(), ({ bbbv, timeMs, id }) => {
      return { x: bbbv, y: timeMs, label: String(bbbv), id };
    }).sort((a, b) => a.x - b.x);
    const [least, most] = endsOf(points).map(({ x }) => x);
    const words = text.bestByBbbvText({ count: points.length, least, most });
    return { title: text.bestByBbbv(), text: words, x: 'bbbv', y: 'timeMs', points };
  }

  /** Each point is the mean of an equal share of the wins. */
  #trend(): Chart {
    const [values, y] = [this.#values, this.#figure];
    const length = Math.min(values.length, MAX_TREND_POINTS);
    const endOf = (point: number): number => Math.round(((point + 1) * values.length) / length);
    const points = Array.from({ length }, (_, i) => {
      const share = values.slice(endOf(i - 1), endOf(i));
      const mean = share.reduce((sum, { value }) => sum + value, 0) / share.length;
      return { x: endOf(i), y: mean, label: dayText(share.at(-1)?.date) };
    });
    const [first, last] = endsOf(points).map((point) => figureText(y, point.y));
    const words = text.trendText({ wins: values.length, first, last });
    return { title: text.trend({ figure: figureTitle(y) }), text: words, x: 'wins', y, points };
  }
}

function endsOf(points: readonly ChartPoint[]): ChartPoint[] {
  return [points[0], points[points.length - 1]];
}
