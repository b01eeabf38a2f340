// The one file that knows uPlot, so that the library is downloaded only for the charts.
import { calendarDay } from '@minesweeper/messages';
import { review } from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/web-scores';
import { dayTitle, figureText, type Chart } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { format, languageTag } from '../client/language.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

const HEIGHT = 190;
const DAY_MS = 86_400_000;
const FONT = '11px system-ui, sans-serif';
const DAY_STEPS = [1, 2, 7, 14, 30, 60, 90, 180, 365, 730, 1825, 3650].map((days) => days * DAY_MS);
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((one) => [one, 2 * one, 5 * one]);

type Shape = 'steps' | 'points' | 'line';

interface PlotProps {
  readonly chart: Chart;
  readonly shape: Shape;
  readonly onReview: (id: string) => unknown;
}

/** A chart with one point picked, by pointer or by buttons. Its figures stand beneath as text. */
export function Plot({ chart, shape, onReview }: PlotProps): VNode {
  const { points } = chart;
  const place = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const [picked, setPicked] = useState<{ chart: Chart; index: number }>();
  const index = picked?.chart === chart ? picked.index : points.length - 1;
  const pick = (index: number): void => setPicked({ chart, index });
  const shown = useRef(index);
  shown.current = index;

  useLayoutEffect(() => {
    const element = place.current as HTMLElement;
    const data: uPlot.AlignedData = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const options = optionsOf(chart, shape, element, () => shown.current);
    const drawn = (plot.current = new uPlot(options, data, element));
    const pickNearest = ({ clientX }: PointerEvent): void =>
      pick(drawn.posToIdx(clientX - drawn.over.getBoundingClientRect().x));
    drawn.over.onpointerdown = pickNearest;
    const resizing = new ResizeObserver(() => {
      if (element.clientWidth > 0) drawn.setSize({ width: element.clientWidth, height: HEIGHT });
    });
    resizing.observe(element);
    const recolouring = new MutationObserver(() => drawn.redraw(false));
    recolouring.observe(document.documentElement, { attributeFilter: ['style'] });
    return () => {
      resizing.disconnect();
      recolouring.disconnect();
      drawn.destroy();
    };
  }, [chart, languageTag.value]);
  useLayoutEffect(() => void (picked && plot.current?.redraw(false)), [picked]);

  const { x, y, label, id } = points[index];
  const value = figureText(chart.y, y);
  return (
    <figure class="plot">
      <figcaption>
        <b>{format(chart.title)}</b>
        <small>{format(chart.text)}</small>
      </figcaption>
      <div ref={place} aria-hidden="true" />
      <div class="picked">
        <Button
          label={text.previous()}
          look="quiet compact"
          icon={ICONS.back}
          disabled={index === 0}
          onClick={() => pick(index - 1)}
        />
        <Button
          label={text.next()}
          look="quiet compact"
          icon={ICONS.forward}
          disabled={index === points.length - 1}
          onClick={() => pick(index + 1)}
        />
        <output>
          {format(text.point({ axis: chart.x, x, label: calendarDay(label), value }))}
        </output>
        {id && (
          <Button label={review()} look="quiet" icon={ICONS.review} onClick={() => onReview(id)} />
        )}
      </div>
    </figure>
  );
}

function optionsOf(
  chart: Chart,
  shape: Shape,
  element: HTMLElement,
  picked: () => number,
): uPlot.Options {
  const colour = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name);
  const accent = colour('--accent');
  const isDated = chart.x === 'date';
  const axis = {
    font: FONT,
    stroke: colour('--muted'),
    grid: { stroke: colour('--line'), width: 1 },
    ticks: { show: false },
  };
  const ringPicked = (drawn: uPlot): void => {
    const { x, y } = chart.points[picked()];
    const { ctx } = drawn;
    ctx.save();
    ctx.beginPath();
    ctx.arc(
      drawn.valToPos(x, 'x', true),
      drawn.valToPos(y, 'y', true),
      7 * uPlot.pxRatio,
      0,
      2 * Math.PI,
    );
    Object.assign(ctx, { strokeStyle: colour('--ink')(), lineWidth: 1.5 * uPlot.pxRatio }).stroke();
    ctx.restore();
  };
  return {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [10, isDated ? 34 : 14, 0, 0],
    ms: 1,
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: {
        time: isDated,
        // The margin keeps the outer points whole, and gives a single point an axis.
        range() {
          const [first, last] = [chart.points[0].x, chart.points[chart.points.length - 1].x];
          const margin = Math.max((last - first) / 30, isDated ? DAY_MS : 1 / 2);
          return [first - margin, last + margin];
        },
      },
    },
    axes: [
      {
        ...axis,
        size: 24,
        space: isDated ? 80 : 40,
        incrs: isDated ? DAY_STEPS : WHOLE_STEPS,
        values: (_, ticks) =>
          ticks.map((x) => (isDated ? format(dayTitle(new Date(x).toISOString())) : x)),
      },
      {
        ...axis,
        size: 62,
        values: (_, ticks) => ticks.map((y) => format(figureText(chart.y, y))),
      },
    ],
    series: [
      {},
      {
        stroke: accent,
        width: 2,
        points: { show: true, size: 6, fill: accent },
        ...(shape === 'points' && { paths: () => null }),
        ...(shape === 'steps' && { paths: uPlot.paths.stepped?.({ align: 1 }) }),
      },
    ],
    hooks: { draw: [ringPicked] },
  };
}
