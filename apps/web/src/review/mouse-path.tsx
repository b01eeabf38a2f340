import type { Playback } from '@minesweeper/play';
import { createPortal, type VNode } from 'preact';
import type { BoardGrid } from '../board/board-grid.ts';

const TRAIL_MS = 1500;

/** The pointer, and the way it came, over the board. */
export function MousePath({
  board,
  playback,
}: {
  board: BoardGrid;
  playback: Playback;
  frame: object;
}): VNode {
  const path = playback.playing || playback.record.pointer ? playback.pointerPath(TRAIL_MS) : [];
  const tip = path.at(-1);
  return createPortal(
    <svg class="mouse-path" viewBox={`0 0 ${playback.width} ${playback.height}`} aria-hidden="true">
      <polyline points={path.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {tip && <path d={`M${tip.x} ${tip.y}l.25 .75 .14-.33 .33-.14z`} />}
    </svg>,
    board.field,
  );
}
