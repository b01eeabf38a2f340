// Seeded games for the tests and the benchmark, played through the engine and not through any reader.
import {
  Board,
  BUTTON_OF_ACTION,
  Command,
  contentId,
  RandomGridGenerator,
  seededRandom,
  toPair,
  type BoardSpec,
  type GameRecord,
  type Move,
  type PointerStep,
} from '@minesweeper/core';

export interface GameOptions {
  /** One move in this many is a blind one, which may waste a click or lose the game. */
  readonly carelessness?: number;
  readonly maxClicks?: number;
  /** Pointer movements on the way to each click; with none, the record has no track. */
  readonly pathSteps?: number;
}

const GESTURES = {
  left: ['lc', 'lr'],
  right: ['rc', 'rr'],
  double: ['lc', 'rc', 'lr', 'rr'],
} as const;

export function playedGame(spec: BoardSpec, seed: string, options: GameOptions = {}): GameRecord {
  const { carelessness = 0, maxClicks = Infinity, pathSteps = 0 } = options;
  const { width, height } = spec;
  const random = seededRandom(seed);
  const grid = new RandomGridGenerator(spec, seed).next();
  const board = new Board(grid);
  const moves: Move[] = [];
  const steps: PointerStep[] = [];
  const clicks = { left: 0, right: 0, double: 0 };
  let [timeMs, px, py, hasStarted] = [0, 0, 0, false];

  const careful = (x: number, y: number): Command | undefined => {
    const state = board.view.cellAt(x, y);
    if (state === 'flag') return grid.isMine(x, y) ? undefined : Command.unflag(x, y);
    if (state === 'hidden' && !grid.isMine(x, y)) return Command.open(x, y);
    if (state === 'hidden') return random(2) ? Command.flag(x, y) : undefined;
    return random(30) ? undefined : Command.chord(x, y);
  };
  const blind = (x: number, y: number): Command => {
    const mark = board.view.cellAt(x, y) === 'flag' ? 'unflag' : 'flag';
    return new Command((['open', mark, hasStarted ? 'chord' : mark] as const)[random(3)], x, y);
  };

  for (let count = 0; board.outcome === 'unfinished' && count < maxClicks;) {
    const [x, y] = [random(width), random(height)];
    const command = carelessness && !random(carelessness) ? blind(x, y) : careful(x, y);
    if (!command) continue;
    count++;
    const pause = hasStarted ? (random(400) ? 10 * random(30) : 70_000) : 0;
    for (let left = pathSteps; left > 0; left--) {
      px += Math.round((x * 16 + 8 - px) / left);
      py += Math.round((y * 16 + 8 - py) / left);
      steps.push([timeMs + pause - Math.floor((pause * (left - 1)) / pathSteps), 'mv', px, py]);
    }
    timeMs += pause;
    const button = BUTTON_OF_ACTION[command.action];
    clicks[button]++;
    for (const kind of GESTURES[button]) steps.push([timeMs, kind, px, py]);
    if (board.apply(command).refusal) continue;
    moves.push({ action: command.action, x, y, timeMs });
    hasStarted ||= command.isOpen;
  }

  const mines = grid.mines().map(toPair);
  return {
    version: 1,
    id: contentId({ width, height, mines, moves }),
    width,
    height,
    mineCount: spec.mines,
    mines,
    origin: 'seed',
    rules: { firstMove: 'any', cascade: true },
    start: null,
    moves,
    clicks,
    assists: [],
    outcome: board.outcome,
    timeMs,
    ...(pathSteps > 0 && { pointer: { cellSize: 16, questionMarks: false, steps } }),
  };
}
