import type { JudgedMove } from '@minesweeper/core';
import { verbatim } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui';
import { isMistake, type HelpRow, type Playback } from '@minesweeper/play';
import type { Canvas, Rect, Span } from '../drawing/canvas.ts';

export const TIMELINE_LEGEND: readonly HelpRow[] = [
  { input: verbatim('?'), does: text.timelineGuess() },
  { input: verbatim('!'), does: text.timelineMistake() },
];

/** The game's time from left to right, with its guesses and mistakes. A click seeks. */
export function drawTimeline(
  canvas: Canvas,
  { x, y, width, height }: Rect,
  playback: Playback,
): void {
  if (height === 0 || width < 2) return;
  const { theme, glyphs } = canvas.look;
  const { timeMs } = playback.record;
  const columnAt = (ms: number): number =>
    timeMs > 0 ? Math.round((ms / timeMs) * (width - 1)) : 0;
  const notable = new Map<number, JudgedMove>();
  for (const move of playback.review?.moves ?? []) {
    const column = columnAt(move.timeMs);
    if (isMistake(move) || (move.verdict !== 'certain' && !notable.has(column)))
      notable.set(column, move);
  }
  const now = columnAt(playback.timeMs);
  const spans = Array.from({ length: width }, (_, column): Span => {
    const move = notable.get(column);
    if (move) {
      const tone = isMistake(move) ? theme.tones.lost : theme.tones.hint;
      const style = column === now ? theme.selected : tone;
      return {
        text: isMistake(move) ? '!' : '?',
        style,
        onClick: () => playback.seekMove(move.index),
      };
    }
    return {
      text: column === now ? glyphs.pointer : column < now ? glyphs.thumbAcross : glyphs.across,
      style: column <= now ? theme.key : theme.muted,
      onClick: () => playback.seekTime((column / (width - 1)) * timeMs),
    };
  });
  canvas.write(x, y, spans);
}
