import { PATTERNS } from '@minesweeper/core';
import { puzzles } from '@minesweeper/play/learn';
import type { Frame, View } from './frame.ts';
import { play } from './game-view.ts';

/** `wanted` is a puzzle's code or link, a theme, `daily`, or empty for puzzles of any theme. */
export function playPuzzles(frame: Frame, wanted: string, signal: AbortSignal): Promise<View> {
  const theme = PATTERNS.find((pattern) => pattern === wanted);
  const daily = wanted === 'daily';
  const code = theme || daily || !wanted ? undefined : wanted;
  return play(frame, puzzles({ theme, daily, code, standalone: true }), signal);
}
