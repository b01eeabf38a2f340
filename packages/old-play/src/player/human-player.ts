import {
  centreOf,
  Command,
  isOnBoard,
  LEVELS,
  Mirror,
  MouseMachine,
  Player,
  sameCell,
  type BoardView,
  type Cell,
  type Clicks,
  type GameResult,
  type MouseKind,
  type Setup,
} from '@minesweeper/core';
import { CommandQueue } from './command-queue.ts';
import { clampedTo, movedCursor, type CursorMove } from './cursor.ts';
import {
  lookOf,
  markFinder,
  type CellLook,
  type CellMark,
  type Marked,
  type Odds,
  type Scene,
} from './scene.ts';

/** The cells whose drawing may have changed. */
export type Redraw = readonly Cell[] | 'all';

const PRESSES: readonly MouseKind[] = ['lc', 'rc', 'mc', 'sc', 'cc'];

/**
 * A person at a board: the cursor, the mouse, the queue of input and what each cell looks like.
 * A front end's Player feeds it input, and draws it as a Scene.
 */
export abstract class HumanPlayer extends Player implements Scene {
  override readonly mayIdle: boolean = true;
  /** Whether a left click on a number chords. It takes effect with the next game. */
  leftChords = true;
  /** Asked before each move. A Session says no while the game is paused or a bot has the board. */
  mayMove: () => boolean = () => true;

  readonly #queue = new CommandQueue();
  #view: BoardView = new Mirror(LEVELS.beginner).view;
  #cursor: Cell = centreOf(this.#view);
  #mouse = new MouseMachine();
  #start: Cell | undefined;
  #result: GameResult | undefined;
  #covered = false;
  #pressed: readonly Cell[] = [];
  #marks: readonly Marked[] = [];
  #findMark = markFinder([]);
  #odds: Odds | undefined;

  /** Shows the board. It is called for every change of the board, the marks or the cursor. */
  protected abstract draw(cells: Redraw): void;

  get view(): BoardView {
    return this.#view;
  }

  get width(): number {
    return this.#view.width;
  }

  get height(): number {
    return this.#view.height;
  }

  get cursor(): Cell {
    return this.#cursor;
  }

  /** Set once the game is over. */
  get result(): GameResult | undefined {
    return this.#result;
  }

  override get extraClicks(): Clicks {
    return this.#mouse.extraClicks;
  }

  override start({ start }: Setup): void {
    this.#mouse = new MouseMachine({ leftChords: this.leftChords });
    this.#start = start;
    this.#result = undefined;
    this.#pressed = [];
  }

  nextCommand(view: BoardView, signal: AbortSignal): Promise<Command> {
    const previous = this.#view;
    this.#view = view;
    if (view !== previous) {
      const resized = view.width !== previous.width || view.height !== previous.height;
      if (resized) this.#cursor = centreOf(view);
      if (this.#start && view.openCount === 0) this.#cursor = this.#start;
    }
    this.draw(view === previous ? [...view.changed, ...(this.#start ? [this.#start] : [])] : 'all');
    return this.#queue.take(signal);
  }

  override finish(result: GameResult): void {
    this.#result = result;
    this.#pressed = [];
    this.draw('all');
    this.#queue.release();
  }

  lookAt(x: number, y: number): CellLook {
    if (this.#covered) return 'covered';
    const look = lookOf(this.#view, x, y, this.#result);
    const isPressed =
      look === 'hidden' && this.#pressed.some((cell) => cell.x === x && cell.y === y);
    return isPressed ? 'pressed' : look;
  }

  markAt(x: number, y: number): CellMark | undefined {
    if (this.#covered) return undefined;
    const isStart = this.#view.openCount === 0 && !this.#result && sameCell(this.#start, { x, y });
    return isStart ? 'start' : this.#findMark(x, y);
  }

  oddsAt(x: number, y: number): number | undefined {
    if (!this.#odds || this.#covered || typeof this.#view.cellAt(x, y) === 'number')
      return undefined;
    return this.#odds[y]?.[x] ?? undefined;
  }

  /** Makes this exact move. Like all input, it waits its turn; the promise says when it is done. */
  send(command: Command): Promise<void> {
    return this.#move(() => command);
  }

  /** Opens a hidden cell or chords a number: at the cursor, unless given. */
  open(cell?: Cell): Promise<void> {
    return this.#moveAt(cell, (x, y) =>
      typeof this.#view.cellAt(x, y) === 'number' ? Command.chord(x, y) : Command.open(x, y),
    );
  }

  toggleFlag(cell?: Cell): Promise<void> {
    return this.#moveAt(cell, (x, y) =>
      this.#view.cellAt(x, y) === 'flag' ? Command.unflag(x, y) : Command.flag(x, y),
    );
  }

  /** One mouse event, over a cell or off the board. Send moves too, for the pressed look. */
  mouse(kind: MouseKind, over: Cell | undefined): Promise<void> {
    return this.#queue.push(() => {
      const isPress = PRESSES.includes(kind);
      if ((isPress && !this.mayMove()) || this.#result) return undefined;
      const cell = over && isOnBoard(this, over.x, over.y) ? over : undefined;
      // The machine chords on any middle release, but a press that only unpaused must not count.
      if (kind === 'mr' && !this.#mouse.middleHeld) return undefined;
      if (cell && isPress) this.placeCursor(cell);
      const command = this.#mouse.handle(kind, cell, this.#view);
      this.#showPressed(this.#mouse.pressed(cell, this.#view));
      return command;
    });
  }

  /** Forgets held buttons, when their release will never be seen. */
  cancelMouse(): void {
    this.#mouse.cancel();
    this.#showPressed([]);
  }

  moveCursor(to: CursorMove | Cell): Promise<void> {
    return this.inTurn(() => this.placeCursor(to));
  }

  /** As `moveCursor`, for a caller whose turn has already come. */
  placeCursor(to: CursorMove | Cell): void {
    const before = this.#cursor;
    this.#cursor = typeof to === 'string' ? movedCursor(this, before, to) : clampedTo(this, to);
    if (!sameCell(before, this.#cursor)) this.draw([before, this.#cursor]);
  }

  /** Runs something in order with the moves, so that "open, then undo" undoes that open. */
  inTurn(action: () => unknown): Promise<void> {
    return this.#queue.push(async () => {
      await action();
      return undefined;
    });
  }

  /** A move that a bot makes in the person's place; `choose` runs when its turn comes. */
  sendForBot(choose: () => Command | undefined): Promise<void> {
    return this.#queue.push(() => {
      const command = choose();
      if (command) this.placeCursor(command);
      return command;
    });
  }

  cover(covered: boolean): void {
    if (covered === this.#covered) return;
    this.#covered = covered;
    this.cancelMouse();
    this.draw('all');
  }

  showMarks(marks: readonly Marked[]): void {
    const cells = [...this.#marks, ...marks];
    this.#marks = marks;
    this.#findMark = markFinder(marks);
    if (cells.length > 0) this.draw(cells);
  }

  showOdds(odds: Odds | undefined): void {
    if (odds === this.#odds) return;
    this.#odds = odds;
    this.draw('all');
  }

  #move(choose: () => Command | undefined): Promise<void> {
    return this.#queue.push(() => (this.mayMove() && !this.#result ? choose() : undefined));
  }

  #moveAt(cell: Cell | undefined, choose: (x: number, y: number) => Command): Promise<void> {
    return this.#move(() => {
      if (cell && !isOnBoard(this, cell.x, cell.y)) return undefined;
      if (cell) this.placeCursor(cell);
      return choose(this.#cursor.x, this.#cursor.y);
    });
  }

  #showPressed(cells: readonly Cell[]): void {
    const before = this.#pressed;
    const same =
      before.length === cells.length && cells.every((cell, i) => sameCell(cell, before[i]));
    this.#pressed = cells;
    if (!same) this.draw([...before, ...cells]);
  }
}
