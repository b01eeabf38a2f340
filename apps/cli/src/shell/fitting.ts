// Fits text and boards to a terminal's width. Without `columns`, as in a pipe, nothing is broken up.
import type { Size } from '@minesweeper/core';
import { printCells } from '@minesweeper/formats/text';
import { wrapAnsi } from 'fast-wrap-ansi';

export interface Screen {
  readonly colour: boolean;
  readonly columns?: number;
}

export function wrapped(line: string, columns?: number): string[] {
  return columns ? wrapAnsi(line, columns).split('\n') : [line];
}

const MARGIN = 4;

/** As `printCells`, with a board that is too wide cut into strips of equal width. */
export function printStrips(
  size: Size,
  cellText: (x: number, y: number) => string,
  cellWidth: number,
  columns?: number,
): string[] {
  const { width } = size;
  const fitting = columns ? Math.max(1, Math.floor((columns - MARGIN) / (cellWidth + 1))) : width;
  const stripWidth = Math.ceil(width / Math.ceil(width / fitting));
  const lines: string[] = [];
  for (let left = 0; left < width; left += stripWidth) {
    if (left > 0) lines.push('');
    lines.push(
      ...printCells(
        { width: Math.min(width, left + stripWidth), height: size.height },
        cellText,
        cellWidth,
        left,
      ),
    );
  }
  return lines;
}
