import { specName, type Rules } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as archiveText from '@minesweeper/messages/archive';
import * as text from '@minesweeper/messages/scores';
import { bestDailyStreak, dailyShareLine, dailyStreak } from '../daily.ts';
import type { Entry } from '../entry.ts';
import { totalsOf, type Summary } from '../summary.ts';
import {
  MEASURES,
  NO_GAMES,
  type BoardTotals,
  type Measure,
  type Tally,
  type Totals,
} from '../totals.ts';
import { oddsText, setTitle } from '../wording.ts';
import { cellOf, columnOf, gameTable, type GameTable } from './games.ts';
import { progressChartOf, type ProgressChart } from './progress-chart.ts';

/** The ten best games, best first. */
export interface ScoreTable extends GameTable {
  readonly by: Measure;
  readonly title: Message;
}

export interface Statistics extends Tally {
  /** Of the games that were won or lost, from 0 to 1. */
  readonly winRate: number;
  /** The games of every kind, those that are counted apart included. */
  readonly all: { readonly played: number; readonly won: number };
  /** The figures as sentences, to show one after another. */
  readonly text: readonly Message[];
}

export interface BoardScores extends Statistics {
  readonly key: string;
  readonly title: Message;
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
  readonly text: Message;
  /** Today's result, to paste. */
  readonly shareLine?: Message;
}

/** Everything that a scores screen shows. */
export interface Scores extends Statistics {
  /** The number of imported replays, which are in none of the other totals. */
  readonly imported: number;
  /** The one that the player played last comes first, and imported sets after the rest. */
  readonly boards: readonly BoardScores[];
  /** Says why there are games but no tables, when that is so. */
  readonly tableRule?: Message;
  readonly daily?: DailyScores;
  /** Newest first. */
  readonly recent: GameTable;
}

export interface ScoresOptions {
  /** The summary of all games. With it, the tables rank every player, as in an arcade. */
  readonly everyone?: Summary;
  readonly now?: Date;
}

const SCORE_COLUMNS = ['name', 'timeMs', 'clicks', 'bbbvPerSecond', 'efficiency', 'date'] as const;

export function scoresOf(summary: Summary, options: ScoresOptions = {}): Scores {
  const { everyone, now = new Date() } = options;
  const totals = totalsOf(summary);
  const sets = everyone ? withSharedTables(totals, totalsOf(everyone)) : totals.boards;
  const boards = Object.entries(sets)
    .sort(([, a], [, b]) => +a.imported - +b.imported || b.lastPlayedAt - a.lastPlayedAt)
    .map(([key, board]) => boardScoresOf(key, board));
  const imported = sumOf(boards.filter((board) => board.imported)).played;
  const isUnranked = boards.length > 0 && boards.every(({ tables }) => tables.length === 0);
  return {
    ...statisticsOf(totals, imported),
    all: sumOf(boards),
    imported,
    boards,
    tableRule: isUnranked ? text.tableRule() : undefined,
    daily: dailyScoresOf(totals, now.toISOString().slice(0, 10)),
    recent: gameTable(summary.recent.toReversed()),
  };
}

function withSharedTables(own: Totals, everyone: Totals): Totals['boards'] {
  const boards = { ...own.boards };
  for (const [key, shared] of Object.entries(everyone.boards)) {
    if (shared.tables.time.length === 0) continue;
    const unplayed = { ...shared, ...NO_GAMES, progress: [], lastPlayedAt: 0 };
    boards[key] = { ...(boards[key] ?? unplayed), tables: shared.tables };
  }
  return boards;
}

function statisticsOf(tally: Tally, imported: number = 0): Statistics {
  const { won, lost, givenUp, streak, bestStreak, practice } = tally;
  const games = won + lost;
  const winRate = games > 0 ? won / games : 0;
  const sentences = [
    games > 0 && text.winRate({ games, won, percent: oddsText(winRate) }),
    bestStreak > 0 && text.streaks({ streak, best: bestStreak }),
    givenUp > 0 && text.givenUp({ count: givenUp }),
    practice.played > 0 && text.practiceApart({ count: practice.played }),
    imported > 0 && text.importedApart({ count: imported }),
  ].filter((sentence) => sentence !== false);
  if (sentences.length === 0) sentences.push(text.noGames());
  const all = { played: games + givenUp + practice.played, won: won + practice.won };
  return { won, lost, givenUp, streak, bestStreak, practice, winRate, all, text: sentences };
}

function sumOf(boards: readonly Statistics[]): Statistics['all'] {
  return {
    played: boards.reduce((sum, { all }) => sum + all.played, 0),
    won: boards.reduce((sum, { all }) => sum + all.won, 0),
  };
}

function boardScoresOf(key: string, board: BoardTotals): BoardScores {
  const tables = MEASURES.map((by) => scoreTableOf(by, board.tables[by]));
  return {
    key,
    title: setTitle(board),
    board: specName(board.spec),
    rules: board.rules,
    imported: board.imported,
    ...statisticsOf(board),
    tables: tables.filter(({ rows }) => rows.length > 0),
    progress: progressChartOf(board.progress),
  };
}

function scoreTableOf(by: Measure, entries: readonly Entry[]): ScoreTable {
  return {
    by,
    title: by === 'time' ? text.bestTimes() : text.fewestClicks(),
    columns: [{ title: archiveText.rank(), align: 'right' }, ...SCORE_COLUMNS.map(columnOf)],
    rows: entries.map((entry, i) => ({
      entry,
      cells: [i + 1, ...SCORE_COLUMNS.map((key) => cellOf(entry, key))],
    })),
  };
}

function dailyScoresOf({ dailies }: Totals, today: string): DailyScores | undefined {
  const tries = Object.values(dailies);
  const played = tries.length;
  if (played === 0) return undefined;
  const won = tries.filter((first) => first.won).length;
  const streak = dailyStreak(dailies, today);
  const bestStreak = bestDailyStreak(dailies);
  return {
    played,
    won,
    streak,
    bestStreak,
    text: text.dailies({ won, played, streak, best: bestStreak }),
    shareLine: today in dailies ? dailyShareLine(dailies, today) : undefined,
  };
}
