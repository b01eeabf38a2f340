// What the `scores` commands print with --json. Scripts rely on these keys.
import { specName } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import {
  FIGURES,
  playerTitle,
  type BoardCharts,
  type Entry,
  type Scores,
  type Statistics,
} from '@minesweeper/scores';

export function scoresJson(scores: Scores): object {
  const { boards, daily, imported } = scores;
  return {
    ...statisticsJson(scores),
    imported,
    tables: boards.flatMap(({ board, rules, tables }) =>
      tables.map(({ by, rows }) => ({
        board,
        rules,
        by,
        entries: rows.map(({ entry }) => scoreJson(entry)),
      })),
    ),
    boards: boards.map((board) => ({
      ...pick(board, 'board', 'rules', 'imported'),
      ...statisticsJson(board),
      progress: board.progress?.points ?? [],
    })),
    daily: daily
      ? {
          ...pick(daily, 'played', 'won', 'streak', 'bestStreak'),
          shareLine: daily.shareLine && english(daily.shareLine),
        }
      : null,
  };
}

export function gameJson(entry: Entry): object {
  return {
    id: entry.id,
    name: nameOf(entry.player),
    won: entry.outcome === 'won',
    date: entry.date ?? null,
    board: specName(entry.spec),
    ...pick(entry, 'outcome', 'origin', 'assisted', 'noFlag', ...FIGURES),
  };
}

export function chartsJson({
  board,
  title,
  wins,
  personalBests,
  bestByBbbv,
  trend,
}: BoardCharts): object {
  return {
    board,
    title: english(title),
    wins,
    personalBests: personalBests.points.map(({ label, y, id }) => ({
      day: label || null,
      timeMs: y,
      id,
    })),
    bestByBbbv: bestByBbbv.points.map(({ x, y, id }) => ({ bbbv: x, timeMs: y, id })),
    trend:
      trend?.points.map(({ x, y, label }) => ({ wins: x, day: label || null, [trend.y]: y })) ?? [],
  };
}

export function nameOf(player: string): string {
  return player || english(playerTitle(player));
}

function statisticsJson(statistics: Statistics): object {
  return {
    ...statistics.all,
    ...pick(statistics, 'lost', 'givenUp', 'winRate', 'streak', 'bestStreak'),
    practice: statistics.practice.played,
  };
}

function scoreJson(entry: Entry): object {
  return {
    name: nameOf(entry.player),
    ...pick(entry, 'timeMs', 'clicks'),
    date: entry.date ?? null,
    ...pick(entry, 'bbbv', 'bbbvPerSecond', 'efficiency', 'id'),
  };
}

function pick<T, K extends keyof T>(source: T, ...keys: K[]): Pick<T, K> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<T, K>;
}
