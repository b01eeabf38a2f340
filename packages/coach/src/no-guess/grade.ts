import { GRADES, specOf, type Cell, type Grade, type Grid } from '@minesweeper/core';
import { COMPLETE, LogicPlayer } from './logic-player.ts';

/** The hardest reasoning that a board needs from `start`; undefined if it needs a guess. */
export function gradeOf(grid: Grid, start: Cell): Grade | undefined {
  if (grid.isMine(start.x, start.y)) return undefined;
  const indexOf = ({ x, y }: Cell): number => y * grid.width + x;
  const player = new LogicPlayer(specOf(grid));
  player.board.deal(Int32Array.from(grid.mines(), indexOf));
  player.begin(indexOf(start));
  player.play(COMPLETE);
  return player.won ? GRADES[player.hardest] : undefined;
}
