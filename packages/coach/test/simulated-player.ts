// A player who reasons perfectly at an even pace, apart from the habits that a test plants.
import {
  Board,
  BUTTON_OF_ACTION,
  cellsToKeepClear,
  centreOf,
  Command,
  contentId,
  neighboursOf,
  RandomGridGenerator,
  seededRandom,
  toPair,
  type Action,
  type BoardSpec,
  type Cell,
  type GameRecord,
  type Grid,
  type Move,
  type Pattern,
} from '@minesweeper/core';
import { Solver } from '@minesweeper/solver';
import { recognise } from '../src/patterns/recognise.ts';

export interface Habits {
  /** The usual time for a click. Each one takes up to a third more or less. */
  readonly paceMs?: number;
  /** In how many of a thousand moves they open a cell at random, though a safe one exists. */
  readonly carelessness?: number;
  /** Whether a forced guess is the riskiest cell that is not a certain mine. */
  readonly guessesBadly?: boolean;
  /** The patterns that take them ten times as long. */
  readonly stallsAt?: readonly Pattern[];
  /** They flag the mines next to each cell that they open; or flag only to chord at once. */
  readonly flags?: 'unused' | 'chorded';
  /** Before how many of a hundred moves they chord where nothing opens. */
  readonly emptyChords?: number;
}

/** Game number `index` of a seed, played on day `index / 10` of 2026. */
export function simulatedGame(
  spec: BoardSpec,
  seed: string,
  index: number,
  habits: Habits = {},
): GameRecord {
  const { paceMs = 450, carelessness = 0, stallsAt = [], emptyChords = 0 } = habits;
  const random = seededRandom(`${seed} ${index}`);
  const first = centreOf(spec);
  const grid = new RandomGridGenerator(spec, seed).gridAt(
    index,
    cellsToKeepClear(spec, 'opening', first),
  );
  const board = new Board(grid);
  const solver = new Solver(spec, { effort: 0 });
  const moves: Move[] = [];
  const clicks = { left: 0, right: 0, double: 0 };
  let timeMs = 0;

  const hiddenOf = (cells: Cell[]): Cell[] =>
    cells.filter(({ x, y }) => board.view.cellAt(x, y) === 'hidden');
  const around = ({ x, y }: Cell): Cell[] => neighboursOf(spec, x, y);
  const riskOf = ({ x, y }: Cell): number => solver.probabilities().risks[y * spec.width + x];
  function click(action: Action, { x, y }: Cell): void {
    if (moves.length > 0) timeMs += Math.round((paceMs * (67 + random(67))) / 100);
    clicks[BUTTON_OF_ACTION[action]]++;
    const { changed, refusal } = board.apply(new Command(action, x, y));
    if (!refusal) moves.push({ action, x, y, timeMs });
    if (action === 'flag') return;
    for (const cell of changed) solver.see(cell.x, cell.y, grid.numberAt(cell.x, cell.y));
  }
  function choose(): Cell {
    const safe = solver.safeCell();
    if (safe && random(1000) >= carelessness) return safe;
    const hidden = hiddenOf(board.view.cells());
    if (safe) return hidden[random(hidden.length)];
    if (!habits.guessesBadly) return solver.safestCell() as Cell;
    return hidden
      .filter((cell) => riskOf(cell) < 1)
      .reduce((a, b) => (riskOf(b) > riskOf(a) ? b : a));
  }
  const isSolved = (cell: Cell): boolean =>
    typeof board.view.cellAt(cell.x, cell.y) === 'number' &&
    hiddenOf(around(cell)).every((each) => riskOf(each) % 1 === 0);

  click('open', first);
  while (board.outcome === 'unfinished') {
    if (stallsAt.length > 0 && stallsAt.includes(recognise(board.view.toPosition()).pattern))
      timeMs += 9 * paceMs;
    if (emptyChords > 0 && random(100) < emptyChords) click('chord', first);
    const cell = choose();
    const number = habits.flags === 'chorded' ? around(cell).find(isSolved) : undefined;
    if (habits.flags) {
      const near = habits.flags === 'unused' ? around(cell) : number ? around(number) : [];
      for (const mine of hiddenOf(near)) if (riskOf(mine) === 1) click('flag', mine);
    }
    click(number ? 'chord' : 'open', number ?? cell);
  }
  const date = new Date(
    Date.UTC(2026, 0, 1 + Math.floor(index / 10), 12, index % 10),
  ).toISOString();
  return { ...recordOf(grid, moves), clicks, outcome: board.outcome, date };
}

/** A win by someone who knows the layout, and opens its safe cells in random order. */
export function randomOrderWin(spec: BoardSpec, seed: string): GameRecord {
  const grid = new RandomGridGenerator(spec, seed).next();
  const board = new Board(grid);
  const random = seededRandom(seed);
  const left = board.view.cells().filter(({ x, y }) => !grid.isMine(x, y));
  const moves: Move[] = [];
  while (left.length > 0) {
    const [{ x, y }] = left.splice(random(left.length), 1);
    if (!board.apply(Command.open(x, y)).refusal)
      moves.push({ action: 'open', x, y, timeMs: 100 * moves.length });
  }
  return recordOf(grid, moves);
}

function recordOf(grid: Grid, moves: readonly Move[]): GameRecord {
  const { width, height, mineCount } = grid;
  const game = { width, height, mineCount, mines: grid.mines().map(toPair), moves };
  return {
    version: 1,
    id: contentId(game),
    ...game,
    origin: 'random',
    rules: { firstMove: 'safe', cascade: true },
    start: null,
    clicks: { left: moves.length, right: 0, double: 0 },
    assists: [],
    outcome: 'won',
    timeMs: moves.at(-1)?.timeMs ?? 0,
  };
}
