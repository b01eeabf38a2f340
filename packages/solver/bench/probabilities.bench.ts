// What a position costs: from Expert games, and at sizes that should scale in step or give up in time.
import {
  Board,
  Command,
  LEVELS,
  RandomGridGenerator,
  type BoardSpec,
  type Position,
} from '@minesweeper/core';
import { report, reportRatio, timeInTurn } from '@minesweeper/testing/bench';
import { analyse, probabilities, Solver } from '../src/index.ts';
import { positionOf } from '@minesweeper/testing/brute-force';

/** The positions in which logic is stuck, in the middle of games. */
function stuckPositions(spec: BoardSpec, count: number): Position[] {
  const generator = new RandomGridGenerator(spec, 'bench');
  const solver = new Solver(spec);
  const positions: Position[] = [];
  while (positions.length < count) {
    const grid = generator.next();
    const board = new Board(grid, { cascade: false });
    solver.reset();
    for (
      let cell = solver.safestCell();
      cell && !grid.isMine(cell.x, cell.y);
      cell = solver.safestCell()
    ) {
      const share = board.view.openCount / (spec.width * spec.height - spec.mines);
      if (share > 0.25 && share < 0.8 && !solver.safeCell())
        positions.push(board.view.toPosition());
      board.apply(Command.open(cell.x, cell.y));
      solver.see(cell.x, cell.y, grid.numberAt(cell.x, cell.y));
    }
  }
  return positions.slice(0, count);
}

/** Numbers at every other place, which tie the whole board into one wide component. */
function lattice(side: number): Position {
  const grid = new RandomGridGenerator(
    { width: side, height: side, mines: (side * side) / 4 },
    'bench',
  ).next();
  return positionOf(grid, (x, y) => x % 2 === 1 && y % 2 === 1);
}

const expert = stuckPositions(LEVELS.expert, 500);
const [countMs, analyseMs] = await timeInTurn(
  5,
  () => expert.forEach((position) => probabilities(position)),
  () => expert.forEach((position) => analyse(position)),
);
report({
  what: 'Probabilities of an Expert mid-game position',
  value: (1000 * countMs) / expert.length,
  unit: ' µs',
});
reportRatio('With the best guess as well', analyseMs, countMs);

const [small, large] = [lattice(100), lattice(1000)];
const [smallMs, largeMs] = await timeInTurn(
  1,
  () => probabilities(small),
  () => probabilities(large),
);
reportRatio('A position too hard to count, with 100 times the cells', largeMs, smallMs, 100);
