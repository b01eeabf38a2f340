import type { JudgedMove } from '@minesweeper/core';
import { timeline } from '@minesweeper/messages/web-panels';
import { isMistake, type Playback } from '@minesweeper/play';
import { timeText } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { format } from '../client/language.ts';

/** A click this near a marked move, as a share of the whole game, lands on that move. */
const SNAP = 0.012;

export function toneOf(move: JudgedMove): string {
  return isMistake(move) ? 'mistake' : move.verdict === 'certain' ? 'certain' : 'guess';
}

/** The game from left to right: a tick for a certain move, and for any other a bar as high as its risk. */
export function Timeline({ playback }: { playback: Playback; frame: object }): VNode {
  const { record, review } = playback;
  const duration = Math.max(1, record.timeMs);
  const across = (timeMs: number): string => `${(100 * Math.max(0, timeMs)) / duration}%`;
  const marks = useMemo(
    () => (
      <g>
        {review?.moves.map((move) => {
          const x = across(move.timeMs);
          const tone = toneOf(move);
          const top = `${tone === 'certain' ? 84 : 66 - 52 * move.risk}%`;
          return (
            <g class={tone}>
              <line x1={x} x2={x} y1={top} y2="100%" />
              {tone !== 'certain' && <circle cx={x} cy={top} r="4" />}
            </g>
          );
        })}
      </g>
    ),
    [review],
  );
  const seek = (timeMs: number): void => {
    const distance = (move: JudgedMove): number => Math.abs(move.timeMs - timeMs);
    const near = review?.moves
      .filter((move) => move.verdict !== 'certain' && distance(move) < SNAP * duration)
      .sort((a, b) => distance(a) - distance(b))[0];
    if (near && !playback.playing) playback.seekMove(near.index);
    else playback.seekTime(timeMs);
  };
  const now = across(playback.timeMs);
  return (
    <div class="timeline">
      <svg aria-hidden="true">
        <rect width={now} height="100%" />
        <line class="now" x1={now} x2={now} y2="100%" />
        {marks}
      </svg>
      <input
        type="range"
        aria-label={format(timeline())}
        aria-valuetext={format(timeText(playback.timeMs))}
        max={duration}
        value={playback.timeMs}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
