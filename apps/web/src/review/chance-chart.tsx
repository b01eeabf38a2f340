import { title } from '@minesweeper/messages/chances';
import type { GameChances, Playback } from '@minesweeper/play';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';

/** A click this near a guess, as a share of all the moves, lands on that guess. */
const SNAP = 0.03;

/** The win chance move by move, within a band that shows its interval. A click seeks. */
export function ChanceChart({
  chances,
  playback,
}: {
  chances?: GameChances;
  playback: Playback;
}): VNode {
  const { curve = [], guesses = [] } = chances ?? {};
  const moves = Math.max(1, playback.record.moves.length);
  const across = (moveCount: number): number => (100 * moveCount) / moves;
  const down = (chance: number): number => 100 * (1 - chance);
  // A guess changes the chance at once, so the line runs level up to it from the position before.
  const points = curve.flatMap((point, i) => {
    const guess = guesses.find(({ index }) => index + 1 === curve.at(i + 1)?.moveCount);
    return guess ? [point, { ...point, moveCount: guess.index }] : [point];
  });
  const line = (heightOf: (point: (typeof points)[number]) => number): string[] =>
    points.map((point) => `${across(point.moveCount)},${down(heightOf(point))}`);
  const band = [
    ...line(({ interval }) => interval[1]),
    ...line(({ interval }) => interval[0]).reverse(),
  ];

  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const move = (moves * (clientX - left)) / width;
    const distance = (index: number): number => Math.abs(index - move);
    const [near] = guesses
      .map(({ index }) => index)
      .filter((index) => distance(index) < SNAP * moves)
      .sort((a, b) => distance(a) - distance(b));
    playback.seekMove(near ?? Math.round(move));
  };
  const now = `${across(playback.moveCount)}%`;
  return (
    <svg class="chance-chart" role="img" aria-label={format(title())} onClick={seek}>
      <line class="half" x2="100%" y1="50%" y2="50%" />
      <text x="100%" y="50%" dx="-4" dy="12" text-anchor="end">
        50%
      </text>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={band.join(' ')} />
        <polyline points={line(({ value }) => value).join(' ')} />
      </svg>
      <line class="now" x1={now} x2={now} y2="100%" />
      {guesses.map(({ index, chance, better }) => (
        <circle
          class={better ? 'mistake' : 'guess'}
          cx={`${across(index)}%`}
          cy={`${down(chance.value)}%`}
          r="4"
        />
      ))}
    </svg>
  );
}
