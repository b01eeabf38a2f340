import { calendarDay } from '@minesweeper/messages';
import { timeText, type ProgressChart } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';
import { LineChart } from '../widgets/line-chart.tsx';

/** Winning times from the first to the latest: the lower, the faster. */
export function Chart({ chart: { points, text } }: { chart: ProgressChart }): VNode {
  const times = points.map(({ timeMs }) => timeMs);
  return (
    <LineChart
      caption={text}
      values={times}
      labelOf={timeText}
      names={points.map(({ day }) => format(calendarDay(day)))}
    />
  );
}
