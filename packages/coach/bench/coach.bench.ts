import {
  Board,
  cellsToKeepClear,
  Command,
  fromPair,
  gridOf,
  LEVELS,
  Game,
  Player,
  RandomGridGenerator,
  specName,
  type BoardView,
  type GameRecord,
  type Position,
} from '@minesweeper/core';
import { report, reportRatio, timeInTurn } from '@minesweeper/testing/bench';
import { hintFor, noGuessGrid, reviewGame } from '../src/index.ts';
import { Solver } from '@minesweeper/solver';

const { expert } = LEVELS;
const first = { x: 3, y: 3 };
const GAMES = 40;
const BOARDS = 40;

/** Plays as the best bot does. */
class BestPlayer extends Player {
  readonly #solver = new Solver(expert);

  nextCommand(view: BoardView): Command {
    for (const { x, y } of view.changed) this.#solver.see(x, y, Number(view.cellAt(x, y)));
    const { x, y } = (view.openCount > 0 && this.#solver.bestCell()) || first;
    return Command.open(x, y);
  }
}

async function playGames(): Promise<GameRecord[]> {
  const generator = new RandomGridGenerator(expert, 'coach bench');
  const records: GameRecord[] = [];
  while (records.length < GAMES) {
    const grid = generator.next(cellsToKeepClear(expert, 'opening', first));
    const game = new Game(grid, new BestPlayer(), { rules: { firstMove: 'opening' } });
    records.push((await game.play()).record);
  }
  return records;
}

/** The positions that a player who follows hints asks about. */
function hinted(record: GameRecord): Position[] {
  const board = new Board(gridOf(record));
  const positions: Position[] = [];
  board.apply(Command.open(first.x, first.y));
  while (board.outcome === 'unfinished') {
    const position = board.view.toPosition();
    const hint = hintFor(position);
    positions.push(position);
    hint?.targets.map(fromPair).forEach(({ x, y }) => board.apply(new Command(hint.action, x, y)));
  }
  return positions;
}

const records = await playGames();
const won = records.filter(({ outcome }) => outcome === 'won');
const positions = records.slice(0, 5).flatMap(hinted);
const specs = [
  expert,
  { ...expert, mines: 130 },
  { ...expert, mines: 170 },
  { width: 30, height: 30, mines: 240 },
];
const [playMs, reviewMs, hintMs, ...dealMs] = await timeInTurn(
  3,
  playGames,
  () => won.map((record) => reviewGame(record)),
  () => positions.map(hintFor),
  ...specs.map(
    (spec) => () =>
      Array.from({ length: BOARDS }, (_, index) =>
        noGuessGrid({ spec, seed: 'coach bench', index, first }),
      ),
  ),
);

const gameMs = playMs / GAMES;
console.log('The coach, against the time that the best bot takes for Expert games');
reportRatio(
  'review of a won Expert game, against ten games',
  reviewMs / won.length,
  10 * gameMs,
  1,
);
report({ what: 'a hint on Expert', value: hintMs / positions.length, unit: ' ms' });
specs.forEach((spec, i) =>
  reportRatio(
    `a no-guess board of ${specName(spec)}, against one game`,
    dealMs[i] / BOARDS,
    gameMs,
  ),
);
