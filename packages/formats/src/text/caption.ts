import { columnIndex, isOnBoard, type Grid } from '@minesweeper/core';
import { makeCode, parseCode } from '../boards/code.ts';
import type { Layout } from '../layout.ts';

/** How `generate` begins each board. */
export const BOARD_TITLE = /Board \d+x\d+\/\d/;

const CAPTION_LINES = 3;

/**
 * Adds what the lines just above a board tell of it: its share code, or `start D4`. A no-guess board
 * needs no guess only from its start. `above` runs upwards.
 */
export function withCaption(grid: Grid, above: readonly string[]): Layout {
  const caption = above
    .filter((line) => /\d/.test(line))
    .slice(0, CAPTION_LINES)
    .join('\n');
  const coded = layoutIn(caption);
  if (coded && makeCode({ grid: coded.grid }) === makeCode({ grid })) return coded;

  const [, column, row] = /\bstart\W{1,3}([a-z]{1,3})(\d+)\b/i.exec(caption) ?? [];
  if (!column) return { grid };
  const start = { x: columnIndex(column), y: Number(row) - 1 };
  const isSafe = isOnBoard(grid, start.x, start.y) && !grid.isMine(start.x, start.y);
  return isSafe ? { grid, start } : { grid };
}

function layoutIn(caption: string): Layout | undefined {
  try {
    return parseCode(caption);
  } catch {
    return undefined;
  }
}
