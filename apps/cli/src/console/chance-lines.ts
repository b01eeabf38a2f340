import type { ClickAdvice, GameChances, PositionChances } from '@minesweeper/coach';
import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/chances';
import * as savedClicks from '@minesweeper/messages/saved-clicks';
import { curveRows } from '@minesweeper/play';
import { wrapped } from '../shell/fitting.ts';

const CHART = { bars: 60, height: 4, margin: 6 };
const LISTED_SAVINGS = 3;

function printed(messages: readonly Message[], columns?: number): string[] {
  return messages.flatMap((message) => wrapped(format(message), columns));
}

function numbered({ index, message }: { index: number; message: Message }): Message {
  return text.numbered({ move: index + 1, text: message });
}

/** The win chance of a position, and its guesses from best to worst. */
export function candidateLines(
  { summary, candidates }: PositionChances,
  columns?: number,
): string[] {
  const ranked = candidates.flatMap(({ message }, i) =>
    wrapped(`${i + 1}. ${format(message)}`, columns),
  );
  return ['', ...printed([summary], columns), ...ranked];
}

/** A chart of the win chance over a game, and each guess's cost and luck. */
export function chanceLines({ curve, guesses, summary }: GameChances, columns?: number): string[] {
  if (curve.length === 0) return [];
  const bars = Math.max(1, Math.min(CHART.bars, (columns ?? Infinity) - CHART.margin));
  const chart = curveRows(curve, bars, CHART.height).map((row, i) =>
    `${(i === 0 ? '100%' : i === CHART.height - 1 ? '0%' : '').padStart(4)} │${row}`.trimEnd(),
  );
  return [
    '',
    format(text.title()),
    ...chart,
    ...printed([...summary, ...guesses.map(numbered)], columns),
  ];
}

/** The largest savings, or `all` of them. */
export function savingLines(
  { summary, savings }: ClickAdvice,
  columns?: number,
  all: boolean = false,
): string[] {
  if (summary.length === 0) return [];
  const listed = all ? savings : savings.slice(0, LISTED_SAVINGS);
  const count = savings.length - listed.length;
  const more = count > 0 ? [savedClicks.more({ count })] : [];
  return ['', ...printed([...summary, ...listed.map(numbered), ...more], columns)];
}
