import {
  Board,
  Command,
  fromPair,
  Grid,
  neighboursOf,
  type BoardView,
  type Cell,
  type CellPair,
  type Clock,
  type Position,
} from '@minesweeper/core';
import type { Ending } from '../../board/scene.ts';
import type { GameHost, HostEvent } from '../../game/host.ts';

export interface PracticeOptions {
  readonly clock: Clock;
  /** Whether a 0 opens its neighbours. In a puzzle it does not, so that the position stays legible. */
  readonly cascade?: boolean;
  /** Takes every move in place of the board. `opens` are the cells that the move would open. */
  onMove(command: Command, opens: readonly Cell[]): void | Promise<void>;
}

/** A board that begins in the middle of a game, ends when its mode says so, and leaves no record. */
export class PracticeBoard implements GameHost {
  readonly started = true;
  readonly #board: Board;
  readonly #options: PracticeOptions;
  readonly #beganAt: number;
  #endedAt: number | undefined;
  #listener: (event: HostEvent) => void = () => undefined;
  clicks = 0;
  assisted = false;
  ending: Ending | undefined;
  onAssist: (() => void) | undefined;

  constructor(position: Position, mines: readonly CellPair[], options: PracticeOptions) {
    const grid = Grid.fromMines(position.width, position.height, mines.map(fromPair));
    this.#board = new Board(grid, { cascade: options.cascade ?? false });
    for (const { x, y } of this.view.cells()) {
      const glyph = position.rows[y][x];
      if (glyph !== '*') this.#board.apply(new Command(glyph === 'F' ? 'flag' : 'open', x, y));
    }
    this.#options = options;
    this.#beganAt = options.clock();
  }

  get view(): BoardView {
    return this.#board.view;
  }

  get isCleared(): boolean {
    return this.#board.outcome === 'won';
  }

  get timeMs(): number {
    return (this.#endedAt ?? this.#options.clock()) - this.#beganAt;
  }

  send(command: Command): void | Promise<void> {
    return this.#options.onMove(command, cellsOpenedBy(command, this.view));
  }

  /** Makes a move that the mode has allowed. */
  apply(command: Command): void {
    this.clicks++;
    this.#listener({ type: 'moved', command, change: this.#board.apply(command) });
  }

  end(ending: Ending): void {
    this.#endedAt = this.#options.clock();
    this.ending = ending;
    this.#listener({ type: 'changed', cells: 'all' });
  }

  listen(listener: (event: HostEvent) => void): void {
    this.#listener = listener;
  }

  assist(): void {
    if (!this.assisted) this.onAssist?.();
    this.assisted = true;
  }

  record(): undefined {
    return undefined;
  }

  close(): void {
    this.#listener = () => undefined;
  }
}

export function cellsOpenedBy(
  { action, x, y }: Pick<Command, 'action' | 'x' | 'y'>,
  view: BoardView,
): Cell[] {
  if (action === 'open') return view.cellAt(x, y) === 'hidden' ? [{ x, y }] : [];
  const around = neighboursOf(view, x, y);
  const flags = around.filter((cell) => view.cellAt(cell.x, cell.y) === 'flag');
  const mayChord = action === 'chord' && view.cellAt(x, y) === flags.length;
  return mayChord ? around.filter((cell) => view.cellAt(cell.x, cell.y) === 'hidden') : [];
}
