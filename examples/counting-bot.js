// minesweeper arena --bot examples/counting-bot.js
import { Command, Player } from 'minesweeper';

/** Flags or clears around any number that is settled, and otherwise opens the first hidden cell. */
export default class CountingBot extends Player {
  start(setup) {
    this.startCell = setup.start;
  }

  nextCommand(view) {
    const is = (state) => (cell) => view.cellAt(cell.x, cell.y) === state;
    for (const { x, y } of view.cells()) {
      const number = view.cellAt(x, y);
      if (typeof number !== 'number') continue;
      const around = view.neighbours(x, y);
      const hidden = around.filter(is('hidden'));
      if (hidden.length === 0) continue;
      const minesLeft = number - around.filter(is('flag')).length;
      if (minesLeft === 0) return Command.chord(x, y);
      if (minesLeft === hidden.length) return Command.flag(hidden[0].x, hidden[0].y);
    }
    const { x, y } = (view.openCount === 0 && this.startCell) || view.cells().find(is('hidden'));
    return Command.open(x, y);
  }
}
