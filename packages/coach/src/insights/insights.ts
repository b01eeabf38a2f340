import { PATTERNS, type Pattern } from '@minesweeper/core';
import { adviceFrom, clicksIn, type Advice } from './advice.ts';
import type { ClickUses } from './click-uses.ts';
import { medianOf } from './histogram.ts';
import { gamesIn, noEndings, type Endings, type Tally } from './tally.ts';

const MAX_PERIODS = 12;
const MIN_PERIOD_GAMES = 10;

interface Results {
  readonly games: number;
  readonly won: number;
  readonly losses: { readonly luck: number; readonly error: number };
}

/** The games of one or more days in a row, from one date to another, both included. */
export interface Period extends Results {
  readonly from: string;
  readonly to: string;
}

/** What a player's games say, as plain data. `insightsPage` lays it out for a front end. */
export interface Insights extends Results {
  /** Games that were unfinished, assisted or a bot's. */
  readonly leftOut: number;
  /** Oldest first. */
  readonly trend: readonly Period[];
  readonly patterns: readonly {
    readonly pattern: Pattern;
    readonly met: number;
    readonly missed: number;
    readonly medianMs: number | null;
  }[];
  /** `inWins` and `zini` are sums over the games that were won. */
  readonly clicks: Readonly<ClickUses & Record<'total' | 'inWins' | 'zini', number>>;
  readonly advice: readonly Advice[];
}

export function insightsOf(tally: Tally): Insights {
  const { endings, leftOut, uses, wins } = tally;
  return {
    ...resultsOf(endings),
    leftOut,
    trend: trendOf(tally.days),
    patterns: PATTERNS.map((pattern) => {
      const { met, missed, times } = tally.patterns[pattern];
      return { pattern, met, missed, medianMs: medianOf(times) };
    }),
    clicks: { total: clicksIn(tally), ...uses, inWins: wins.clicks, zini: wins.zini },
    advice: adviceFrom(tally),
  };
}

function resultsOf(endings: Endings): Results {
  const { won, luck, error } = endings;
  return { games: gamesIn(endings), won, losses: { luck, error } };
}

/** Joins days into periods of about equally many games, so that their shares can be compared. */
function trendOf(days: Tally['days']): Period[] {
  const dates = Object.keys(days).sort();
  let left = dates.reduce((sum, date) => sum + gamesIn(days[date]), 0);
  const size = Math.max(MIN_PERIOD_GAMES, left / MAX_PERIODS);
  const periods: Period[] = [];
  let [first, sums] = [0, noEndings()];
  for (const [i, date] of dates.entries()) {
    for (const ending of ['won', 'luck', 'error'] as const) sums[ending] += days[date][ending];
    left -= gamesIn(days[date]);
    // A few last games join the period before them, since alone they would show only chance.
    if (left > 0 && (gamesIn(sums) < size || left < size / 2)) continue;
    periods.push({ from: dates[first], to: date, ...resultsOf(sums) });
    [first, sums] = [i + 1, noEndings()];
  }
  return periods;
}
