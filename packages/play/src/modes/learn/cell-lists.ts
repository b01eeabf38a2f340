import { cellName, fromPair, type Cell, type CellPair } from '@minesweeper/core';
import { listOf, type List } from '@minesweeper/messages';

export function holds(cells: readonly CellPair[], { x, y }: Cell): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}

export function namesOf(cells: readonly CellPair[], join?: List['join']): List {
  return listOf(cells.map(fromPair).map(cellName), join);
}
