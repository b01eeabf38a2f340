import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Command } from '../game/command.ts';
import { Game } from '../game/game.ts';
import { Player } from '../game/player.ts';
import { neighboursOf } from '../layout/cell.ts';
import { RandomGridGenerator } from '../layout/generator.ts';
import { Grid } from '../layout/grid.ts';
import { boardFiguresOf, figuresOf } from './figures.ts';

// The definitions word for word, with every premium worked out afresh at every step.
function slowFigures(grid) {
  const cells = [];
  for (let x = 0; x < grid.width; x++) {
    for (let y = 0; y < grid.height; y++) {
      const mine = grid.isMine(x, y);
      cells.push({ x, y, mine, zero: !mine && grid.numberAt(x, y) === 0 });
    }
  }
  for (const cell of cells) {
    cell.around = neighboursOf(grid, cell.x, cell.y).map(({ x, y }) => cells[x * grid.height + y]);
    cell.lone = !cell.mine && !cell.zero && !cell.around.some(({ zero }) => zero);
  }
  const groups = (kind) => {
    const join = (cell, group) => {
      if (!cell[kind] || cell.group) return false;
      cell.group = group;
      cell.around.forEach((next) => join(next, group));
      return true;
    };
    return cells.filter((cell) => join(cell, cell)).length;
  };
  const [openings, islands] = [groups('zero'), groups('lone')];

  const open = (cell) => {
    if (cell.done || cell.mine) return;
    cell.done = true;
    if (cell.zero) cell.around.forEach(open);
  };
  const premium = (cell) => {
    if (cell.zero) return -1;
    const left = cell.around.filter(({ done }) => !done);
    const gain = new Set(left.flatMap((next) => (next.zero ? next.group : next.lone ? next : [])));
    return gain.size - left.filter(({ mine }) => mine).length - (cell.done || cell.lone ? 1 : 2);
  };
  const safe = cells.filter(({ mine }) => !mine);
  let zini = 0;
  for (; safe.some(({ done }) => !done); zini++) {
    const best = safe.reduce((a, b) => (premium(b) > premium(a) ? b : a));
    if (premium(best) < 0) {
      open(safe.find(({ done, zero, lone }) => !done && (zero || lone)));
      continue;
    }
    for (const paid of [best, ...best.around.filter(({ mine }) => mine)]) {
      if (!paid.done) zini++;
      paid.done = true;
    }
    best.around.forEach(open);
  }
  return { bbbv: openings + cells.filter(({ lone }) => lone).length, openings, islands, zini };
}

test('the figures of any board are those of the definitions', () => {
  const side = fc.integer({ min: 2, max: 13 });
  fc.assert(
    fc.property(side, side, fc.nat(45), fc.nat(), (width, height, percent, seed) => {
      const mines = Math.max(1, Math.floor((width * height * percent) / 100));
      const grid = new RandomGridGenerator({ width, height, mines }, `${seed}`).next();
      expect(boardFiguresOf(grid)).toEqual(slowFigures(grid));
    }),
    { seed: 8, numRuns: 300 },
  );
});

test('a game has the figures of its board and of its play', async () => {
  const commands = [
    Command.open(0, 0),
    Command.open(0, 0),
    Command.flag(2, 0),
    Command.open(3, 0),
    Command.open(2, 1),
    Command.open(3, 1),
  ];
  let now = 0;
  class Scripted extends Player {
    nextCommand() {
      now += 400;
      return commands.shift()!;
    }
  }
  const game = new Game(Grid.fromIndices(4, 2, [2]), new Scripted(), { clock: () => now });
  expect(figuresOf((await game.play()).record)).toEqual({
    ...{ bbbv: 4, solvedBbbv: 4, openings: 1, islands: 1, zini: 4 },
    ...{ left: 5, right: 1, double: 0, clicks: 6 },
    ...{ effectiveClicks: 5, correctness: 5 / 6, throughput: 4 / 5, estimatedMs: 2000 },
    ...{ rqp: 1, qg: 2 ** 1.7 / 4, stnb: null, path: null, noFlag: false },
    ...{ timeMs: 2000, bbbvPerSecond: 2, efficiency: 400 / 6 },
  });
});
