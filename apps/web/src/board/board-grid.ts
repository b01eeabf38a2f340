import { cellOfIndex, columnName, type Cell, type Size } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import {
  clampedTo,
  describeCell,
  type CellLook,
  type CursorMove,
  type Point,
  type Redraw,
  type Scene,
} from '@minesweeper/play';
import { oddsText } from '@minesweeper/scores';
import { div } from './element.ts';
import { swapped, swappedMove } from './turning.ts';
import { Zoom } from './zoom.ts';

/** A cell that has just taken on this look. */
export interface RedrawnCell extends Cell {
  readonly look: CellLook;
}

/**
 * Draws any Scene as an ARIA grid in a viewport that pans and zooms. It writes to the DOM itself,
 * since a move must cost only the cells that it changed. All it knows is how cells look. It
 * needs only `board.css` and a skin, so it also works inside a shadow root.
 *
 * A wide board may be turned to fit an upright screen. Its cells keep their names, and the rows
 * of the ARIA grid are those on the screen, so the arrows mean the same with or without sight.
 */
export class BoardGrid {
  readonly grid = div('grid');
  /** Holds the grid; what is added to it lies over the cells. */
  readonly field = div('field', this.grid);
  readonly #columnLabels = div('labels columns');
  readonly #rowLabels = div('labels rows');
  readonly viewport = div(
    'viewport',
    div('board', this.#columnLabels, this.#rowLabels, this.field),
  );
  readonly zoom = new Zoom(this.viewport, this.field, () => this.#turnToFit());
  #size: Size = { width: 0, height: 0 };
  #cells: HTMLElement[] = [];
  #drawn: string[] = [];
  #looks: CellLook[] = [];
  #mayTurn = false;
  #isTurned = false;
  #tabStop: HTMLElement | undefined;
  #held: HTMLElement | undefined;
  #scene: Scene | undefined;
  readonly #label: Message;
  readonly #format: typeof format;

  /** `wording` is for a board that is not in the page's own language. */
  constructor(label: Message, wording: typeof format = format) {
    this.#format = wording;
    this.#label = label;
    this.grid.role = 'grid';
    this.grid.ariaLabel = this.#format(label);
    this.#columnLabels.ariaHidden = this.#rowLabels.ariaHidden = 'true';
    this.grid.addEventListener('pointerdown', () => this.grid.classList.add('pointed'));
    this.grid.addEventListener('keyup', ({ key }) => key === 'Tab' && this.focus());
  }

  /** Puts the board in this element, before its other children. */
  readonly mount = (place: HTMLElement | null): void => {
    place?.prepend(this.viewport);
    this.#turnToFit();
    this.zoom.fit();
  };

  /** The cell that an event happened on, if any. The gaps between cells belong to the nearest. */
  cellOf(event: MouseEvent): Cell | undefined {
    const [target] = event.composedPath();
    if (!(target instanceof Node) || !this.grid.contains(target)) return undefined;
    if (target.parentNode === this.grid) {
      const { x, y } = this.pointOf(event);
      return clampedTo(this.#size, { x: Math.floor(x), y: Math.floor(y) });
    }
    const index = this.#cells.indexOf(target as HTMLElement);
    return index < 0 ? undefined : cellOfIndex(index, this.#size.width);
  }

  /** The place of an event in cells from the top left corner, on the board or off it. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width, height } = this.grid.getBoundingClientRect();
    const share = this.onScreen({
      x: (clientX - x) / (width || 1),
      y: (clientY - y) / (height || 1),
    });
    return { x: share.x * this.#size.width, y: share.y * this.#size.height };
  }

  /** The move that takes the cursor the way that a key points on the screen. */
  moveOnBoard(move: CursorMove): CursorMove {
    return this.#isTurned ? swappedMove(move) : move;
  }

  allowTurning(allowed: boolean): void {
    if (allowed === this.#mayTurn) return;
    this.#mayTurn = allowed;
    this.#turnToFit();
  }

  draw(scene: Scene, cells: Redraw): RedrawnCell[] {
    const { width, height } = (this.#scene = scene);
    const resized = width !== this.#size.width || height !== this.#size.height;
    if (resized) this.#build({ width, height });
    const redrawn: RedrawnCell[] = [];
    const drawCell = (x: number, y: number): void => {
      const look = scene.lookAt(x, y);
      if (look !== this.#looks[y * width + x]) redrawn.push({ x, y, look });
      this.#drawCell(scene, x, y, look);
    };
    if (cells === 'all' || resized) {
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) drawCell(x, y);
    } else {
      // Marks of the last game may lie outside a smaller board.
      for (const { x, y } of cells) if (x < width && y < height) drawCell(x, y);
    }
    return redrawn;
  }

  /** Draws every label again, after a change of language. */
  reword(): void {
    this.grid.ariaLabel = this.#format(this.#label);
    this.#drawn = [];
    if (this.#scene) this.draw(this.#scene, 'all');
  }

  showLabels(shown: boolean): void {
    if (this.viewport.classList.contains('unlabelled') !== shown) return;
    this.viewport.classList.toggle('unlabelled', !shown);
    this.zoom.fit();
  }

  /** Makes this cell the grid's one tab stop, and brings it into view unless it was pointed at. */
  showCursor(cursor: Cell): void {
    const before = this.#tabStop;
    const cell = this.elementOf(cursor);
    if (cell === before) return;
    this.#tabStop = cell;
    cell.tabIndex = 0;
    if (this.#hasFocus) this.takeFocus();
    before?.removeAttribute('tabindex');
    // Scrolling would pull the cell from under a finger.
    if (!before?.isConnected) this.revealCursor('center');
    else if (!this.grid.classList.contains('pointed')) this.revealCursor();
  }

  /** Rings the cell on which a finger has rested long enough for a hold. */
  showHeld(cell: Cell | undefined): void {
    this.#held?.classList.remove('held');
    this.#held = cell && this.elementOf(cell);
    this.#held?.classList.add('held');
  }

  /** Whether the player came to the board by keyboard, and is still there. */
  get hasKeyboard(): boolean {
    return this.#hasFocus && !this.grid.classList.contains('pointed');
  }

  /** Gives the board the keyboard, and shows the cursor. */
  focus(): void {
    this.grid.classList.remove('pointed');
    this.takeFocus();
    this.revealCursor();
  }

  /** Takes the focus without scrolling. */
  takeFocus(): void {
    this.#tabStop?.focus({ preventScroll: true });
  }

  revealCursor(where?: ScrollLogicalPosition): void {
    this.zoom.reveal(this.#tabStop, where);
  }

  /** Where a place on the board is drawn. It also takes a place on the screen back to the board. */
  protected readonly onScreen = (place: Point): Point => (this.#isTurned ? swapped(place) : place);

  get #hasFocus(): boolean {
    return this.grid.contains((this.grid.getRootNode() as Document | ShadowRoot).activeElement);
  }

  protected elementOf({ x, y }: Cell): HTMLElement {
    return this.#cells[y * this.#size.width + x];
  }

  #build(size: Size): void {
    this.#size = size;
    this.#cells = several(size.width * size.height, () => part('gridcell'));
    this.#drawn = [];
    this.#looks = [];
    this.#arrange();
  }

  get #shouldTurn(): boolean {
    return this.#mayTurn && this.zoom.fitsOnlyTurned(this.#size);
  }

  #turnToFit(): void {
    if (this.#shouldTurn !== this.#isTurned) this.#arrange();
  }

  /** Puts the cells in rows, whichever way up the board now fits. */
  #arrange(): void {
    const hadFocus = this.#hasFocus;
    const isTurned = (this.#isTurned = this.#shouldTurn);
    const { x: width, y: height } = this.onScreen({ x: this.#size.width, y: this.#size.height });
    const row = (y: number): HTMLElement =>
      part('row', ...several(width, (x) => this.elementOf(this.onScreen({ x, y }))));
    this.grid.replaceChildren(...several(height, row));
    const letters = several(this.#size.width, (x) => div('', columnName(x)));
    const numbers = several(this.#size.height, (y) => div('', `${y + 1}`));
    this.#columnLabels.replaceChildren(...(isTurned ? numbers : letters));
    this.#rowLabels.replaceChildren(...(isTurned ? letters : numbers));
    this.viewport.classList.toggle('turned', isTurned);
    this.zoom.setBoard({ width, height }, isTurned);
    if (hadFocus) queueMicrotask(() => this.takeFocus());
  }

  #drawCell(scene: Scene, x: number, y: number, look: CellLook): void {
    const index = y * scene.width + x;
    this.#looks[index] = look;
    const mark = scene.markAt(x, y);
    const risk = scene.oddsAt(x, y);
    const drawn = `${look} ${mark} ${risk}`;
    if (this.#drawn[index] === drawn) return;
    this.#drawn[index] = drawn;

    const cell = this.#cells[index];
    // A flag on a sure mine says it all.
    const odds = look === 'flag' && risk === 1 ? undefined : risk;
    const isOpen = typeof look === 'number';
    cell.ariaLabel = this.#format(describeCell(scene, x, y));
    cell.className = [
      isOpen ? `cell n${look}` : `cell tile ${look}`,
      mark ? ` marked is-${mark}` : '',
      odds === undefined ? '' : ` odds risk${riskBand(odds)}`,
    ].join('');
    cell.textContent = odds === undefined ? (isOpen && look ? `${look}` : '') : oddsText(odds);
  }
}

function part(role: string, ...children: Node[]): HTMLElement {
  return Object.assign(div('', ...children), { role });
}

function several(length: number, make: (index: number) => HTMLElement): HTMLElement[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** 0 for a safe cell and 4 for a sure mine, with low, middling and high risks between. */
function riskBand(odds: number): number {
  return [0, 0.3, 0.6, 1 - 1e-12].filter((bound) => odds > bound).length;
}
