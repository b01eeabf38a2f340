import type { Size } from '@minesweeper/core';

/** What zooming and the setting allow, in CSS pixels. */
export const CELL_SIZES = { least: 10, most: 96 };
/** A board is fitted while its cells stay this large; otherwise it scrolls, with roomier ones. */
const FOR_FINGERS = { fitted: 20, scrolling: 32 };
const FOR_A_MOUSE = { fitted: 16, scrolling: 26 };
/** A turned board is fitted down to this size. If it is too tall for that, it fills the width and scrolls one way. */
const LEAST_TURNED = 17;
const LARGEST_FITTED_REM = 3.25;

interface Place {
  readonly clientX: number;
  readonly clientY: number;
}

/**
 * Picks the size of a cell: to fit the viewport, as the player set it, or by pinch and Ctrl+wheel.
 * The viewport fires `zoom` when the size changes.
 */
export class Zoom {
  /** A board that is only looked at need not be large enough to hit. */
  viewOnly = false;
  /** Prefers small cells to scrolling, as a board should on a page that scrolls too. */
  alwaysFits = false;
  readonly #viewport: HTMLElement;
  readonly #field: HTMLElement;
  #board: Size = { width: 1, height: 1 };
  #preferred = 0;
  #zoomed = 0;
  #cellSize = 0;
  #scrolls = false;
  #isTurned = false;
  #revealed: HTMLElement | undefined;

  constructor(viewport: HTMLElement, field: HTMLElement, onResize: () => void) {
    this.#viewport = viewport;
    this.#field = field;
    // A frame later, since fitting can change the very size that is observed.
    const refit = (): unknown =>
      requestAnimationFrame(() => {
        onResize();
        this.fit();
      });
    new ResizeObserver(refit).observe(viewport, { box: 'border-box' });
    this.#followGestures();
  }

  /** Only the width counts, since the height changes with the messages and a board must not turn for that. */
  fitsOnlyTurned({ width, height }: Size): boolean {
    if (width <= height || !matchMedia('(orientation:portrait)').matches) return false;
    // The labels take about as much as one more cell.
    const room = (columns: number): number => this.#viewport.offsetWidth / (columns + 1);
    return room(width) < sizesForPointer().fitted && room(height) >= LEAST_TURNED;
  }

  /** The size is the one on the screen. */
  setBoard(board: Size, isTurned: boolean): void {
    this.#board = board;
    this.#isTurned = isTurned;
    this.#viewport.style.setProperty('--rows', `${board.height}`);
    this.#scrolls = false;
    this.#viewport.style.setProperty('--columns', `${board.width}`);
    this.prefer(this.#preferred);
  }

  /** 0 fits the board to the viewport. */
  prefer(cellSize: number): void {
    this.#preferred = cellSize;
    this.#zoomed = 0;
    this.fit();
  }

  reveal(cell: HTMLElement | undefined, where: ScrollLogicalPosition = 'nearest'): void {
    this.#revealed = cell;
    if (!this.#scrolls || !cell) return;
    // `scrollIntoView` would also scroll any page that the board is embedded in.
    const viewport = this.#viewport;
    const { x, y, width: side } = cell.getBoundingClientRect();
    const box = viewport.getBoundingClientRect();
    // The labels lie over the first cells, and one more cell should show beyond this one.
    const margin =
      this.#field.offsetLeft -
      (this.#field.parentElement as HTMLElement).offsetLeft +
      this.#cellSize;
    const distance = (start: number, room: number): number =>
      where === 'center'
        ? start - (room - side) / 2
        : Math.min(start - margin, Math.max(0, start + side + margin - room));
    viewport.scrollBy(
      distance(x - box.x, viewport.clientWidth),
      distance(y - box.y, viewport.clientHeight),
    );
  }

  fit(): void {
    const viewport = this.#viewport;
    const { width, height } = this.#board;
    if (!viewport.offsetWidth) return;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const asked = this.#zoomed || this.#preferred;
    const largest = LARGEST_FITTED_REM * rem;
    // The labels and the frame.
    const edge =
      (this.#field.parentElement as HTMLElement).offsetWidth - this.#field.offsetWidth + 2;
    viewport.parentElement?.style.setProperty(
      '--tallest',
      `${Math.max(asked, largest) * height + edge}px`,
    );
    const room = Math.min(
      (viewport.offsetWidth - edge) / width,
      (viewport.offsetHeight - edge) / height,
    );
    const { fitted, scrolling } = sizesForPointer();
    const across = this.#isTurned ? (viewport.clientWidth - edge) / width : Infinity;
    const playable = this.#isTurned ? LEAST_TURNED : fitted;
    const least = this.viewOnly || this.alwaysFits ? CELL_SIZES.least : playable;
    const whenScrolling = Math.min(this.viewOnly ? fitted : scrolling, across);
    const size = asked || (room < least ? whenScrolling : Math.min(room, largest));
    // Whole device pixels keep the cells crisp.
    const before = this.#cellSize;
    this.#cellSize = Math.floor(size * devicePixelRatio) / devicePixelRatio;
    if (before && before !== this.#cellSize)
      viewport.dispatchEvent(new Event('zoom', { composed: true }));
    viewport.style.setProperty('--cell', `${this.#cellSize}px`);
    const scrolled = this.#scrolls;
    this.#scrolls = size > room;
    if (!scrolled && !this.#zoomed) this.reveal(this.#revealed, 'center');
  }

  #followGestures(): void {
    const viewport = this.#viewport;
    let spread = 0;
    const pinch = (event: TouchEvent): void => {
      const [a, b] = event.touches;
      const before = spread;
      spread = b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (!before || !spread) return;
      const between = {
        clientX: (a.clientX + b.clientX) / 2,
        clientY: (a.clientY + b.clientY) / 2,
      };
      this.#zoomBy(spread / before, between);
    };
    for (const type of ['touchstart', 'touchmove', 'touchend'] as const)
      viewport.addEventListener(type, pinch, { passive: true });
    viewport.addEventListener('wheel', (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomBy(Math.exp(Math.max(-20, Math.min(20, -event.deltaY)) / 120), event);
    });
  }

  /** The point of the board under `place` stays there. */
  #zoomBy(factor: number, { clientX, clientY }: Place): void {
    const before = this.#field.getBoundingClientRect();
    const size = (this.#zoomed || this.#cellSize) * factor;
    this.#zoomed = Math.max(CELL_SIZES.least, Math.min(CELL_SIZES.most, size));
    this.fit();
    const after = this.#field.getBoundingClientRect();
    const scale = after.width / before.width;
    this.#viewport.scrollBy(
      after.x + (clientX - before.x) * scale - clientX,
      after.y + (clientY - before.y) * scale - clientY,
    );
  }
}

function sizesForPointer(): typeof FOR_FINGERS {
  return matchMedia('(pointer:coarse)').matches ? FOR_FINGERS : FOR_A_MOUSE;
}
