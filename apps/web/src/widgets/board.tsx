import type { VNode } from 'preact';
import type { BoardGrid } from '../board/board-grid.ts';

/** Gives a BoardGrid its place in a panel. */
export function Board({ board }: { board: BoardGrid }): VNode {
  return <div class="board-place" ref={board.mount} />;
}
