import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardGrid } from './board-grid.ts';

/** Gives a BoardGrid its place in the page. The children lie over it. */
export function Board({
  board,
  children,
}: {
  board: BoardGrid;
  children?: ComponentChildren;
}): VNode {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    place.current?.prepend(board.viewport);
    board.zoom.fit();
  }, [board]);
  return (
    <div class="board-place" ref={place}>
      {children}
    </div>
  );
}
