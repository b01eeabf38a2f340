import {
  neighboursOf,
  sameCell,
  type BoardView,
  type Cell,
  type CellPair,
  type Grid,
  type Size,
} from '@minesweeper/core';

/** How to draw a cell: an open number, or one of these. `covered` hides a paused board. */
export type CellLook =
  number | 'hidden' | 'pressed' | 'flag' | 'mine' | 'exploded' | 'wrong-flag' | 'covered';

/**
 * Why a cell is highlighted: the place to begin; a number that a hint rests on; a cell proved safe
 * or a mine; the suggested guess or better move; the move under review.
 */
export type CellMark = 'start' | 'because' | 'safe' | 'mine' | 'suggested' | 'move';

/** A board as any front end draws it, live or played back. */
export interface Scene extends Size {
  lookAt(x: number, y: number): CellLook;
  markAt(x: number, y: number): CellMark | undefined;
  /** The chance of a mine under a hidden or flagged cell, while odds are shown. */
  oddsAt(x: number, y: number): number | undefined;
}

/** The cells whose drawing may have changed. */
export type Redraw = readonly Cell[] | 'all';

export interface MarkedCell extends Cell {
  readonly mark: CellMark;
}

/** What comes to light when a game is over. */
export interface Ending {
  readonly won: boolean;
  readonly exploded: readonly Cell[];
  /** The mines. A server keeps them back until nobody can gain by seeing them. */
  readonly grid?: Grid;
}

export function lookOf(view: BoardView, x: number, y: number, ending?: Ending): CellLook {
  const state = view.cellAt(x, y);
  if (!ending || typeof state === 'number') return state;
  if (ending.won && !ending.grid) return state;
  if (ending.exploded.some((cell) => sameCell(cell, { x, y }))) return 'exploded';
  if (!ending.grid) return state;
  if (!ending.grid.isMine(x, y)) return state === 'flag' ? 'wrong-flag' : 'hidden';
  return ending.won || state === 'flag' ? 'flag' : 'mine';
}

/** Whether no number touches the cell. All such hidden cells have the same odds. */
export function isRemote(scene: Scene, x: number, y: number): boolean {
  return neighboursOf(scene, x, y).every(
    (cell) => typeof scene.lookAt(cell.x, cell.y) !== 'number',
  );
}

/** The odds of the cells that no number touches, while odds are shown and there are such cells. */
export function remoteOdds(scene: Scene): number | undefined {
  for (let y = 0; y < scene.height; y++) {
    for (let x = 0; x < scene.width; x++) {
      const odds = scene.oddsAt(x, y);
      if (odds !== undefined && isRemote(scene, x, y)) return odds;
    }
  }
  return undefined;
}

export function marked(cells: readonly CellPair[], mark: CellMark): MarkedCell[] {
  return cells.map(([x, y]) => ({ x, y, mark }));
}

/** Looks marks up by cell; where a cell is listed twice, the later mark wins. */
export function markFinder(marks: readonly MarkedCell[]): Scene['markAt'] {
  if (marks.length === 0) return () => undefined;
  const byCell = new Map(marks.map(({ x, y, mark }) => [`${x},${y}`, mark]));
  return (x, y) => byCell.get(`${x},${y}`);
}
