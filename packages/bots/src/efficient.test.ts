import {
  bbbv,
  Board,
  Command,
  Game,
  LEVELS,
  RandomGridGenerator,
  totalClicks,
  type GameResult,
} from '@minesweeper/core';
import { probabilities, Solver } from '@minesweeper/solver';
import { describe, expect, it } from 'vitest';
import { createBot } from './registry.ts';

const generator = new RandomGridGenerator(LEVELS.expert, 'efficient test');
const grids = Array.from({ length: 120 }, () => generator.next([{ x: 0, y: 0 }]));
const results: GameResult[] = [];
for (const grid of grids) results.push(await new Game(grid, createBot('efficient')).play());

describe('efficient', () => {
  it('needs clearly fewer clicks than the 3BV, and wastes none', () => {
    const won = results.filter((result) => result.won);
    const sum = won.reduce((all, { grid, clicks }) => all + bbbv(grid) / totalClicks(clicks), 0);
    expect(sum / won.length).toBeGreaterThan(1.12);
    for (const { record, clicks } of results)
      expect(record.moves).toHaveLength(totalClicks(clicks));
  });

  it('wins on nearly the same boards as best', async () => {
    let differing = 0;
    for (const [i, grid] of grids.entries())
      if ((await new Game(grid, createBot('best')).play()).won !== results[i].won) differing++;
    expect(differing).toBeLessThan(10);
  });

  it('flags and chords only what is proven, and guesses only when no safe cell has news', () => {
    for (const { grid, record } of results.slice(0, 25)) {
      const board = new Board(grid);
      for (const move of record.moves) {
        const position = board.view.toPosition();
        const { risks } = probabilities(position);
        const riskAt = ({ x, y }: { x: number; y: number }) => risks[y * grid.width + x];
        if (move.action === 'flag') expect(riskAt(move)).toBe(1);
        if (move.action === 'open' && riskAt(move) > 0) {
          const informed = new Solver(position);
          informed.reset(position.rows);
          for (const { x, y } of board.view.cells().filter((cell) => riskAt(cell) === 0))
            informed.see(x, y, grid.numberAt(x, y));
          const after = informed.probabilities().risks;
          expect(after.filter((risk, i) => Math.abs(risk - risks[i]) > 1e-9)).toHaveLength(0);
        }
        board.apply(Command.from(move));
        if (move.action === 'chord') expect(board.exploded).toEqual([]);
      }
    }
  });

  it('clears a board too large to plan as a whole', async () => {
    const large = new RandomGridGenerator({ width: 150, height: 150, mines: 2000 }, 'large');
    const { record } = await new Game(large, createBot('efficient')).play();
    expect(record.outcome).not.toBe('unfinished');
    expect(record.moves.length).toBeGreaterThan(500);
  });
});
