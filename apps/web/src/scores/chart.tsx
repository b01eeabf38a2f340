import { timeText, type ProgressChart } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';

/** Winning times from the first to the latest: the lower, the faster. */
export function Chart({ chart: { points, text } }: { chart: ProgressChart }): VNode {
  const times = points.map(({ timeMs }) => timeMs);
  const [least, most] = [Math.min(...times), Math.max(...times)];
  // In percent, so that the picture stretches while its dots stay round.
  const places = times.map((timeMs, i) => [
    (100 * i) / (times.length - 1),
    (100 * (most - timeMs)) / (most - least || 1),
  ]);
  return (
    <figure class="chart">
      <figcaption>{format(text)}</figcaption>
      <div>
        <small>{format(timeText(most))}</small>
        <small>{format(timeText(least))}</small>
      </div>
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,108 ${places.join(' ')} 100,108`} />
          <polyline points={places.join(' ')} />
        </svg>
        {places.map(([x, y], i) => (
          <circle cx={`${x}%`} cy={`${y}%`} r="3">
            <title>{`${points[i].day}: ${format(timeText(times[i]))}`}</title>
          </circle>
        ))}
      </svg>
      <p>
        <small>{points[0].day}</small>
        <small>{points[points.length - 1].day}</small>
      </p>
    </figure>
  );
}
