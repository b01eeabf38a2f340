import type { Message, Value } from '@minesweeper/messages';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';
import './line-chart.css';

interface LineChartProps {
  /** What the chart shows, in words. */
  readonly caption: Message;
  /** At least two, drawn evenly from left to right. */
  readonly values: readonly number[];
  readonly labelOf: (value: number) => Value;
  /** What each value belongs to, such as its day. */
  readonly names?: readonly string[];
}

export function LineChart({ caption, values, labelOf, names }: LineChartProps): VNode {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // In percent, so that the picture stretches while its dots stay round.
  const places = values.map((value, i) => [
    (100 * i) / (values.length - 1),
    (100 * (most - value)) / (most - least || 1),
  ]);
  return (
    <figure class="chart">
      <figcaption>{format(caption)}</figcaption>
      <div>
        <small>{format(labelOf(most))}</small>
        <small>{format(labelOf(least))}</small>
      </div>
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,108 ${places.join(' ')} 100,108`} />
          <polyline points={places.join(' ')} />
        </svg>
        {places.map(([x, y], i) => (
          <circle cx={`${x}%`} cy={`${y}%`} r="3">
            <title>{`${names ? `${names[i]}: ` : ''}${format(labelOf(values[i]))}`}</title>
          </circle>
        ))}
      </svg>
      <p>
        <small>{names?.at(0)}</small>
        <small>{names?.at(-1)}</small>
      </p>
    </figure>
  );
}
