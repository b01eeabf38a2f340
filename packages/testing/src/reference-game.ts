import {
  Command,
  Game,
  Player,
  RandomGridGenerator,
  type BoardView,
  type GameRecord,
  type Grid,
} from '@minesweeper/core';

/** Knows the mines, and clears the board in reading order with flags, chords and opens. */
class Methodical extends Player {
  readonly #grid: Grid;

  constructor(grid: Grid) {
    super();
    this.#grid = grid;
  }

  nextCommand(view: BoardView): Command {
    const [{ x, y }] = view.cells().filter((cell) => view.cellAt(cell.x, cell.y) === 'hidden');
    if (this.#grid.isMine(x, y)) return Command.flag(x, y);
    const flagsAround = (x: number, y: number): number =>
      view.neighbours(x, y).filter((cell) => view.cellAt(cell.x, cell.y) === 'flag').length;
    const ready = view
      .neighbours(x, y)
      .find((cell) => view.cellAt(cell.x, cell.y) === flagsAround(cell.x, cell.y));
    return ready ? Command.chord(ready.x, ready.y) : Command.open(x, y);
  }
}

/** A won game with every kind of click in it, played by the engine with no front end. */
export async function referenceGame(): Promise<GameRecord> {
  const grid = new RandomGridGenerator({ width: 7, height: 6, mines: 7 }, 'reference').next();
  return (await new Game(grid, new Methodical(grid)).play()).record;
}

/** A record without what depends on how fast it was played. */
export function timeless(record: GameRecord): GameRecord {
  return {
    ...record,
    id: '',
    timeMs: 0,
    moves: record.moves.map((move) => ({ ...move, timeMs: 0 })),
  };
}
