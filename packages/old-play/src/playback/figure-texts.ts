import { figuresOf, type GameRecord } from '@minesweeper/core';
import { timeText } from '../wording/figures.ts';

/** A game's figures as they are shown beside its playback, by their labels. */
export function figureTexts(record: GameRecord): Readonly<Record<string, string>> {
  const figures = figuresOf(record);
  return {
    Time: timeText(figures.timeMs),
    '3BV solved': `${figures.solvedBbbv}/${figures.bbbv}`,
    '3BV/s': figures.bbbvPerSecond.toFixed(2),
    Left: String(figures.left),
    Right: String(figures.right),
    Double: String(figures.double),
    Efficiency: `${Math.round(figures.efficiency)}%`,
    ZiNi: String(figures.zini),
    Openings: String(figures.openings),
    Islands: String(figures.islands),
  };
}
