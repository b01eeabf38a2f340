import { Command, type BoardView, type Cell } from '@minesweeper/core';

export function isOpen(view: BoardView, { x, y }: Cell): boolean {
  return typeof view.cellAt(x, y) === 'number';
}

/** The next step to opening a cell. In a game taken over from a person, a flag may be in the way. */
export function stepToOpen(view: BoardView, { x, y }: Cell): Command {
  return view.cellAt(x, y) === 'flag' ? Command.unflag(x, y) : Command.open(x, y);
}
