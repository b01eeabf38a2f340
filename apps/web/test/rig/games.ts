import { Command, Game, parseCell, Player, type GameRecord, type Grid } from '@minesweeper/core';

/** The record of a game in which these cells were opened, `stepMs` apart. */
export async function playedGame(grid: Grid, cells: string, stepMs = 1000): Promise<GameRecord> {
  const left = cells.split(' ').map((name) => parseCell(name, grid));
  let now = 0;
  class Script extends Player {
    nextCommand(): Command {
      now += stepMs;
      const { x, y } = left.shift()!;
      return Command.open(x, y);
    }
  }
  return (await new Game(grid, new Script(), { clock: () => now }).play()).record;
}
