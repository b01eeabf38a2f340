import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BoardGrid } from '../board/board-grid.ts';
import { languageTag } from '../client/language.ts';

/** Gives a BoardGrid its place among the components. The children lie over it. */
export function Board(props: { board: BoardGrid; children?: ComponentChildren }): VNode {
  useLayoutEffect(() => props.board.reword(), [languageTag.value]);
  return (
    <div class="board-place" ref={props.board.mount}>
      {props.children}
    </div>
  );
}
