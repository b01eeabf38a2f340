// Whether win chances come true: `win-chance.bench.ts [GAMES] [SEED]`. The solver plays real Expert
// games, and in each, the position before one of its guesses is estimated twice on a small budget.
// One estimate picks the band, and the other is held against the result. A band picked by the same
// rough estimate would collect those that erred towards it.
import { Board, Command, LEVELS, RandomGridGenerator, type Cell } from '@minesweeper/core';
import { report } from '@minesweeper/testing/bench';
import { Solver, winChance } from '../src/index.ts';

const games = Number(process.argv[2] ?? 300);
const generator = new RandomGridGenerator(LEVELS.expert, process.argv[3] ?? 'bench');
const solver = new Solver(LEVELS.expert);
const BANDS = [0, 0.35, 0.5, 0.65, 0.8, Infinity];

const calls: { sortedBy: number; chance: number; won: boolean }[] = [];
for (let game = 0; game < games; game++) {
  const board = new Board(generator.next([{ x: 0, y: 0 }]));
  // The stage is picked before the game, since picking among those that it lived to see would peek.
  const leastOpen = 90 * (game % 4);
  let estimates: number[] | undefined;
  solver.reset();
  for (let cell: Cell = { x: 0, y: 0 }; ; cell = solver.bestCell() as Cell) {
    for (const { x, y } of board.apply(Command.open(cell.x, cell.y)).changed)
      solver.see(x, y, board.view.cellAt(x, y) as number);
    if (board.outcome !== 'unfinished') break;
    if (estimates || board.view.openCount < leastOpen || solver.safeCell()) continue;
    const position = board.view.toPosition();
    estimates = ['band', 'call'].map(
      (use) =>
        winChance(position, { budget: 250_000, candidates: 1, seed: `${use} ${game}` }).value,
    );
  }
  if (estimates)
    calls.push({ sortedBy: estimates[0], chance: estimates[1], won: board.outcome === 'won' });
}

function reportOn(what: string, low: number, high: number): void {
  const band = calls.filter(({ sortedBy }) => sortedBy >= low && sortedBy < high);
  if (band.length === 0) return;
  const called = band.reduce((sum, { chance }) => sum + chance, 0) / band.length;
  const won = band.filter((call) => call.won).length / band.length;
  const variance = band.reduce((sum, { chance }) => sum + chance * (1 - chance), 0);
  const margin = (196 * Math.sqrt(variance)) / band.length;
  const detail = `± ${margin.toFixed(1)}; called ${(100 * called).toFixed(1)}% on average; ${band.length} positions`;
  report({ what, value: 100 * won, unit: '%', detail });
}

BANDS.slice(0, -1).forEach((low, i) =>
  reportOn(`Won, in the band from ${100 * low}%`, low, BANDS[i + 1]),
);
reportOn('Won, in all', 0, Infinity);
