import {
  Board,
  cellName,
  Command,
  gridOf,
  neighboursOf,
  type Cell,
  type GameRecord,
} from '@minesweeper/core';

/** A chord that cost more clicks, with the flags that only it used, than the cells that it opened. */
export interface CostlyChord {
  readonly index: number;
  readonly centre: Cell;
  readonly flags: readonly Cell[];
  readonly cells: readonly Cell[];
  readonly clicks: number;
}

/** A cell whose flag no chord used. */
export interface UnusedFlag {
  /** The move that first flagged it. */
  readonly index: number;
  readonly cell: Cell;
  /** Each time that it was put on or taken off. */
  clicks: number;
}

interface Flag extends UnusedFlag {
  uses: number;
}

/** Flags that did not pay for themselves. Those beside `otherChords` count as used by them. */
export function wastedFlags(
  record: GameRecord,
  otherChords: readonly Cell[],
): { unused: UnusedFlag[]; costly: CostlyChord[] } {
  const grid = gridOf(record);
  const board = new Board(grid, record.rules);
  const around = ({ x, y }: Cell): Cell[] => neighboursOf(record, x, y);
  const are = (state: 'flag' | 'hidden', cells: Cell[]): Cell[] =>
    cells.filter(({ x, y }) => board.view.cellAt(x, y) === state);
  const flags = new Map<string, Flag>();
  const flagsOn = (cells: Cell[]): Flag[] =>
    cells.flatMap((cell) => flags.get(cellName(cell)) ?? []);
  const chords: { index: number; centre: Cell; used: Flag[]; cells: Cell[] }[] = [];

  for (const [index, move] of record.moves.entries()) {
    const cell = { x: move.x, y: move.y };
    if (move.action === 'chord') {
      const used = flagsOn(are('flag', around(cell)));
      for (const flag of used) flag.uses++;
      chords.push({ index, centre: cell, used, cells: are('hidden', around(cell)) });
    } else if (move.action !== 'open') {
      const flag = flags.get(cellName(cell)) ?? { index, cell, clicks: 0, uses: 0 };
      flags.set(cellName(cell), flag);
      flag.clicks++;
    }
    board.apply(Command.from(move));
  }
  const isMine = ({ x, y }: Cell): boolean => grid.isMine(x, y);
  for (const centre of otherChords)
    for (const flag of flagsOn(around(centre).filter(isMine))) flag.uses++;

  // In a game that was not won, a flag may have been waiting for a chord that was still to come.
  const isSpent = ({ cell }: Flag): boolean =>
    board.outcome === 'won' || are('hidden', around(cell).flatMap(around)).every(isMine);
  const costly = chords.flatMap(({ index, centre, used, cells }) => {
    const own = used.filter((flag) => flag.uses === 1 && isSpent(flag));
    const clicks = own.reduce((sum, flag) => sum + flag.clicks, 1) - cells.length;
    const isFatal = cells.some(isMine);
    return clicks > 0 && !isFatal
      ? { index, centre, flags: own.map(({ cell }) => cell), cells, clicks }
      : [];
  });
  return { unused: [...flags.values()].filter((flag) => flag.uses === 0 && isSpent(flag)), costly };
}
