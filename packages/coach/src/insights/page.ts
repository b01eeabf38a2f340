// The Insights screen, as every front end draws it. All wording and arithmetic is done here.
import { calendarDay, decimal, type Message, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/insights';
import * as patternText from '@minesweeper/messages/patterns';
import { percent, preciseSeconds } from '../phrases.ts';
import { GAMES_FOR_ADVICE, type Advice } from './advice.ts';
import { CLICK_USES } from './click-uses.ts';
import type { Insights } from './insights.ts';

export interface InsightsRow {
  /** The first cell names the row. The others are figures, to be lined up on the right. */
  readonly cells: readonly Value[];
  /** The parts of a bar to draw beside the row, each as a share of the full length. */
  readonly bar: readonly { readonly tone: 'good' | 'neutral' | 'bad'; readonly share: number }[];
}

export interface InsightsTable {
  readonly id: 'trend' | 'patterns' | 'clicks';
  readonly title: Message;
  readonly columns: readonly Message[];
  readonly rows: readonly InsightsRow[];
  readonly notes: readonly Message[];
}

export interface InsightsPage {
  readonly title: Message;
  /** How the games ended, and why there is no advice if there is none. */
  readonly summary: readonly Message[];
  readonly adviceTitle: Message;
  readonly advice: readonly Advice[];
  /** Only those that have something to show. */
  readonly tables: readonly InsightsTable[];
}

export function insightsPage(insights: Insights): InsightsPage {
  const tables = [trendTable(insights), patternTable(insights), clickTable(insights)];
  return {
    title: text.title(),
    summary: summaryOf(insights),
    adviceTitle: text.adviceTitle(),
    advice: insights.advice,
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

function summaryOf({ games, won, losses, leftOut, advice }: Insights): Message[] {
  if (games === 0) return [text.noGames()];
  const sentences = [text.results({ games, won, ...losses })];
  if (leftOut > 0) sentences.push(text.leftOut({ games: leftOut }));
  if (games < GAMES_FOR_ADVICE)
    sentences.push(text.tooFewGames({ needed: GAMES_FOR_ADVICE, games: GAMES_FOR_ADVICE - games }));
  else if (advice.length === 0) sentences.push(text.noWeakness());
  return sentences;
}

function trendTable({ trend }: Insights): InsightsTable {
  const rows = trend.map(({ from, to, games, won, losses: { luck, error } }): InsightsRow => ({
    cells: [
      from === to
        ? calendarDay(from)
        : text.period({ from: calendarDay(from), to: calendarDay(to) }),
      text.count({ count: games }),
      ...[won, luck, error].map((count) => percent(count / games)),
    ],
    bar: [
      { tone: 'good', share: won / games },
      { tone: 'neutral', share: luck / games },
      { tone: 'bad', share: error / games },
    ],
  }));
  return {
    id: 'trend',
    title: text.trendTitle(),
    columns: [
      text.periodColumn(),
      text.gamesColumn(),
      text.wonColumn(),
      text.luckColumn(),
      text.errorColumn(),
    ],
    // A single period would only repeat the summary.
    rows: rows.length > 1 ? rows : [],
    notes: [],
  };
}

function patternTable({ patterns }: Insights): InsightsTable {
  const pace = patterns[0].medianMs;
  const slowest = Math.max(1, ...patterns.map(({ medianMs }) => medianMs ?? 0));
  return {
    id: 'patterns',
    title: text.patternsTitle(),
    columns: [
      text.patternColumn(),
      text.metColumn(),
      text.missedColumn(),
      text.timeColumn(),
      text.paceColumn(),
    ],
    rows: patterns
      .filter(({ met }) => met > 0)
      .map(({ pattern, met, missed, medianMs }) => ({
        cells: [
          patternText.name({ pattern }),
          text.count({ count: met }),
          text.count({ count: missed }),
          medianMs === null ? '' : preciseSeconds(medianMs),
          medianMs === null || !pace ? '' : text.times({ ratio: decimal(medianMs / pace, 1) }),
        ],
        bar: [{ tone: 'neutral', share: (medianMs ?? 0) / slowest }],
      })),
    notes: [text.patternsNote()],
  };
}

function clickTable({ clicks, won }: Insights): InsightsTable {
  const perWin = (sum: number): number => Math.round(sum / won);
  return {
    id: 'clicks',
    title: text.clicksTitle(),
    columns: [text.useColumn(), text.clicksColumn(), text.shareColumn()],
    rows: CLICK_USES.filter((use) => clicks[use] > 0).map((use) => {
      const share = clicks[use] / clicks.total;
      const isUseful = use === 'opens' || use === 'chords' || use === 'usedFlags';
      return {
        cells: [text.clickUse({ use }), text.count({ count: clicks[use] }), percent(share)],
        bar: [{ tone: isUseful ? 'good' : 'bad', share }],
      };
    }),
    notes:
      won > 0
        ? [text.againstZini({ clicks: perWin(clicks.inWins), zini: perWin(clicks.zini) })]
        : [],
  };
}
