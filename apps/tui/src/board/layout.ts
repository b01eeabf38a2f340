import { columnName, type Size } from '@minesweeper/core';
import type { Look, Rect } from '../drawing/canvas.ts';
import type { NotesArea } from '../forms/notes.ts';
import { COMPACT, largeTiling, type Tiling } from './tiling.ts';

/** Where everything around a board goes. It depends on sizes alone, so nothing shifts during play. */
export interface Layout {
  readonly tiling: Tiling;
  readonly status: Rect;
  /** The cells, without their labels and scroll bars. */
  readonly cells: Rect;
  /** How many cells show. */
  readonly visible: Size;
  /** The room for row labels at the left, and for column labels above. */
  readonly labels: Size;
  /** The rows that were asked for under the board. */
  readonly strip: Rect;
  readonly notes: NotesArea;
  readonly hasKeyBar: boolean;
}

const NOTE_ROWS = { least: 3, enough: 5, most: 8 };
const SIDE_WIDTH = { least: 28, most: 44 };
const SIDE_GAP = 3;
const TEXT_WIDTH = 78;

export function layoutOf(screen: Size, board: Size, look: Look, stripRows: number = 0): Layout {
  const hasKeyBar = screen.height >= 8;
  const statusRows = Number(screen.height >= 3);
  const strip = screen.height >= 10 ? stripRows : 0;
  const height = screen.height - Number(hasKeyBar) - statusRows - strip;
  const frame = { screen, hasKeyBar, statusRows, strip };

  for (const tiling of look.largeCells ? [largeTiling(look), COMPACT] : [COMPACT]) {
    const labels = labelsOf(board, tiling);
    const whole = blockSize(board, tiling, labels);
    const spare = { width: screen.width - whole.width, height: height - whole.height };
    const block = { tiling, labels, visible: board, size: whole };
    if (spare.width < 0 || spare.height < 0) continue;
    const columns = Math.min(SIDE_WIDTH.most, spare.width - SIDE_GAP - 2);
    if (spare.height < NOTE_ROWS.enough && columns >= SIDE_WIDTH.least)
      return place(frame, block, { columns });
    if (spare.height >= (tiling === COMPACT ? 1 : NOTE_ROWS.least))
      return place(frame, block, { rows: spare.height });
  }

  const noteRows = height >= 18 ? 3 : height >= 10 ? 2 : Number(height >= 3);
  const block = scrollingBlock(board, { width: screen.width, height: height - noteRows });
  return place(frame, block, { rows: height - block.size.height });
}

interface Frame {
  readonly screen: Size;
  readonly hasKeyBar: boolean;
  readonly statusRows: number;
  readonly strip: number;
}

/** A board with its labels and scroll bars. */
interface Block extends Pick<Layout, 'tiling' | 'labels' | 'visible'> {
  readonly size: Size;
}

/** Column names stand on end where cells are too narrow for them. */
function labelsOf({ width, height }: Size, tiling: Tiling): Size {
  const letters = columnName(width - 1).length;
  return { width: String(height).length + 1, height: tiling === COMPACT ? letters : 1 };
}

function blockSize(cells: Size, { pitch, edge }: Tiling, labels: Size): Size {
  return {
    width: labels.width + cells.width * pitch.width + edge.width,
    height: labels.height + cells.height * pitch.height + edge.height,
  };
}

function scrollingBlock(board: Size, room: Size): Block {
  const cramped = room.width < 16 || room.height < 7;
  const labels = cramped ? { width: 0, height: 0 } : labelsOf(board, COMPACT);
  const fitting = (bars: Size): Size => ({
    width: Math.max(1, Math.min(board.width, (room.width - labels.width - bars.width) >> 1)),
    height: Math.max(1, Math.min(board.height, room.height - labels.height - bars.height)),
  });
  const barsFor = (visible: Size): Size => ({
    width: Number(visible.height < board.height),
    height: Number(visible.width < board.width),
  });
  // One scroll bar can take the room that makes the other necessary.
  const bars = barsFor(fitting(barsFor(fitting({ width: 0, height: 0 }))));
  const visible = fitting(bars);
  const { width, height } = blockSize(visible, COMPACT, labels);
  return {
    tiling: COMPACT,
    labels,
    visible,
    size: { width: width + bars.width, height: height + bars.height },
  };
}

/** Centres the block, with notes in the `rows` under it or the `columns` beside it. */
function place(
  frame: Frame,
  block: Block,
  { rows = 0, columns = 0 }: { rows?: number; columns?: number },
): Layout {
  const { screen, hasKeyBar, statusRows, strip } = frame;
  const { tiling, labels, visible, size } = block;
  const beside = columns > 0;
  const gap = Number(rows >= NOTE_ROWS.least + 3);
  const noteRows = Math.max(0, Math.min(NOTE_ROWS.most, rows - 2 * gap));
  const textWidth = Math.min(TEXT_WIDTH, screen.width > 40 ? screen.width - 2 : screen.width);
  const width = beside ? size.width + SIDE_GAP + columns : Math.max(size.width, textWidth);
  const height = statusRows + size.height + strip + noteRows + 2 * gap;
  const x = Math.max(0, (screen.width - width) >> 1);
  const y = Math.max(0, (screen.height - Number(hasKeyBar) - height) >> 1);
  const left = beside ? x : x + ((width - size.width) >> 1);
  const top = y + statusRows + gap;
  const under = top + size.height + gap;
  const cells = {
    x: left + labels.width,
    y: top + labels.height,
    ...blockSize(visible, tiling, { width: 0, height: 0 }),
  };
  return {
    tiling,
    labels,
    visible,
    cells,
    hasKeyBar,
    status: { x, y, width, height: statusRows },
    strip: { x, y: under, width, height: strip },
    notes: beside
      ? { x: x + width - columns, y: cells.y + 1, width: columns, height: cells.height - 1, beside }
      : { x, y: under + strip, width, height: noteRows, beside },
  };
}
