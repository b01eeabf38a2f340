import type { ChancePoint } from '@minesweeper/coach';

/** The last point that was reached within so many moves. */
export function pointAt(curve: readonly ChancePoint[], moveCount: number): ChancePoint | undefined {
  return curve.findLast((point) => point.moveCount <= moveCount);
}

/** The bar of a chart of some width in which a move falls. */
export function barOf(curve: readonly ChancePoint[], moveCount: number, bars: number): number {
  const [first, last] = [curve[0].moveCount, curve[curve.length - 1].moveCount];
  const bar = Math.ceil(((moveCount - first) * (bars - 1)) / Math.max(1, last - first));
  return Math.min(Math.max(bar, 0), bars - 1);
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const ASCII_EIGHTHS = ' __===###';

/** The curve as bars of block characters, top row first, with the game running left to right. */
export function curveRows(
  curve: readonly ChancePoint[],
  bars: number,
  height: number,
  ascii: boolean = false,
): string[] {
  const eighths = ascii ? ASCII_EIGHTHS : EIGHTHS;
  const levels = Array.from({ length: bars }, (_, bar) => {
    const point = curve.findLast(({ moveCount }) => barOf(curve, moveCount, bars) <= bar);
    return Math.round((point?.value ?? 0) * 8 * height);
  });
  return Array.from({ length: height }, (_, row) =>
    levels
      .map((level) => eighths[Math.min(8, Math.max(0, level - 8 * (height - 1 - row)))])
      .join(''),
  );
}
