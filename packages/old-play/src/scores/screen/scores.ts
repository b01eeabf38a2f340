import { bbbvPerSecond, efficiency, printable, specName, type Rules } from '@minesweeper/core';
import { counted, oddsText, timeText } from '../../wording/figures.ts';
import { bestDailyStreak, dailyShareLine, dailyStreak } from '../daily.ts';
import type { Entry } from '../entry.ts';
import { totalsOf, type Summary } from '../summary.ts';
import { MEASURES, type BoardTotals, type Measure, type Tally, type Totals } from '../totals.ts';
import { chartOf, type ProgressChart } from './chart.ts';
import { gameRowOf, type GameRow } from './games.ts';
import { dayText, DEFAULT_NAME, setTitle } from './titles.ts';

export interface ScoreRow {
  readonly id: string;
  readonly rank: number;
  /** As it was given. The one in `cells` is fit to show. */
  readonly name: string;
  readonly timeMs: number;
  readonly clicks: number;
  readonly date: string | null;
  readonly bbbv: number;
  readonly bbbvPerSecond: number;
  readonly efficiency: number;
  /** One for each of SCORE_COLUMNS. */
  readonly cells: readonly string[];
}

export interface ScoreTable {
  readonly by: Measure;
  readonly title: string;
  readonly rows: readonly ScoreRow[];
}

export interface Statistics extends Tally {
  /** From 0 to 1. */
  readonly winRate: number;
  /** The figures as sentences. */
  readonly text: string;
}

export interface BoardScores extends Statistics {
  readonly key: string;
  readonly title: string;
  /** `30x16/99` */
  readonly board: string;
  readonly rules: Rules;
  readonly imported: boolean;
  /** By time and by clicks; none until a game has entered them. */
  readonly tables: readonly ScoreTable[];
  readonly progress?: ProgressChart;
}

export interface DailyScores {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly text: string;
  /** Today's result, to paste. */
  readonly shareLine?: string;
}

/** Everything that a scores screen shows. */
export interface Scores extends Statistics {
  /** How many of the games played are imported replays. */
  readonly imported: number;
  /** The one played last comes first, and imported sets after the rest. */
  readonly boards: readonly BoardScores[];
  readonly daily?: DailyScores;
  /** Newest first. */
  readonly recent: readonly GameRow[];
}

export const SCORE_COLUMNS: readonly string[] = [
  '#',
  'Name',
  'Time',
  'Clicks',
  '3BV/s',
  'Efficiency',
  'Date',
];

/** Why a board may have games and no tables. */
export const TABLE_RULE = 'Only wins on a random board, without help, enter the tables.';

const TABLE_TITLES: Readonly<Record<Measure, string>> = {
  time: 'Best times',
  clicks: 'Fewest clicks',
};

export function scoresOf(summary: Summary, now: Date = new Date()): Scores {
  const totals = totalsOf(summary);
  const boards = Object.entries(totals.boards)
    .sort(([, a], [, b]) => +a.imported - +b.imported || b.lastPlayedAt - a.lastPlayedAt)
    .map(([key, board]) => boardScoresOf(key, board));
  const imported = boards.reduce((sum, board) => sum + (board.imported ? board.played : 0), 0);
  return {
    ...statisticsOf(totals, imported),
    imported,
    boards,
    daily: dailyScoresOf(totals, now.toISOString().slice(0, 10)),
    recent: summary.recent.map(gameRowOf).reverse(),
  };
}

function statisticsOf({ played, won, streak, bestStreak }: Tally, imported = 0): Statistics {
  const winRate = played > 0 ? won / played : 0;
  const games = `${counted(played, 'game')}${imported > 0 ? ` (${imported} imported)` : ''}`;
  const streaks = bestStreak > 0 ? ` Winning streak ${streak}, best ${bestStreak}.` : '';
  const text =
    played > 0 ? `${games}, ${won} won (${oddsText(winRate)}%).${streaks}` : 'No games yet.';
  return { played, won, winRate, streak, bestStreak, text };
}

function boardScoresOf(key: string, board: BoardTotals): BoardScores {
  const tables = MEASURES.map((by) => ({
    by,
    title: TABLE_TITLES[by],
    rows: board.tables[by].map((entry, i) => scoreRowOf(entry, i + 1)),
  }));
  return {
    key,
    title: setTitle(board),
    board: specName(board.spec),
    rules: board.rules,
    imported: board.imported,
    ...statisticsOf(board),
    tables: tables.filter(({ rows }) => rows.length > 0),
    progress: chartOf(board.progress),
  };
}

function scoreRowOf(entry: Entry, rank: number): ScoreRow {
  const { id, name = DEFAULT_NAME, timeMs, clicks, date, bbbv } = entry;
  const pace = { bbbvPerSecond: bbbvPerSecond(bbbv, timeMs), efficiency: efficiency(bbbv, clicks) };
  const cells = [
    String(rank),
    printable(name),
    timeText(timeMs),
    String(clicks),
    pace.bbbvPerSecond.toFixed(2),
    `${Math.round(pace.efficiency)}%`,
    dayText(date),
  ];
  return { id, rank, name, timeMs, clicks, date: date ?? null, bbbv, ...pace, cells };
}

function dailyScoresOf({ dailies }: Totals, today: string): DailyScores | undefined {
  const tries = Object.values(dailies);
  if (tries.length === 0) return undefined;
  const won = tries.filter((first) => first.won).length;
  const streak = dailyStreak(dailies, today);
  const bestStreak = bestDailyStreak(dailies);
  return {
    played: tries.length,
    won,
    streak,
    bestStreak,
    text: `Daily boards: ${won} of ${tries.length} won. Streak ${counted(streak, 'day')}, best ${bestStreak}.`,
    shareLine: today in dailies ? dailyShareLine(dailies, today) : undefined,
  };
}
