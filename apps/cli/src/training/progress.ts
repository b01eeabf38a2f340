import type { Pattern } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/training';
import { ratingLines, type TrainingOverview } from '@minesweeper/play/learn';
import type { Rating } from '@minesweeper/scores/training';
import { columnsOf, tableLines } from '../console/printer.ts';

const CHART_WIDTH = 60;

/** The chart is of the overall rating, or of this theme's. */
export function progressLines(
  { rating, ratings, ways, themes, rushes }: TrainingOverview,
  theme: Pattern | undefined,
  columns: number = CHART_WIDTH,
): string[] {
  const head = [text.theme(), text.rating(), text.solved()].map(format);
  const rows = themes.map((row) => [row.theme, row.rating, row.solved ? format(row.solved) : '']);
  return [
    format(rating),
    ...ratingLines(ratings, { theme, width: Math.min(columns, CHART_WIDTH) }),
    '',
    ...columnsOf([head, ...rows]),
    '',
    ...columnsOf(ways.slice(1).map(({ title, about }) => [format(title), format(about)])),
    ...(rushes ? ['', format(text.bestRushes()), ...tableLines(rushes)] : []),
  ];
}

export function progressJson({ ratings, bestRush, cards }: TrainingOverview): object {
  const figures = ({ value, deviation, tried, solved }: Rating): object => ({
    rating: Math.round(value),
    deviation: Math.round(deviation),
    tried,
    solved,
  });
  const themes = Object.entries(ratings.byTheme).map(([theme, rating]) => ({
    theme,
    ...figures(rating),
  }));
  return { ...figures(ratings.overall), themes, bestRush, cards };
}
