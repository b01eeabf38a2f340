import type { BoardView } from '../game/board-view.ts';
import { Command } from '../game/command.ts';
import type { Cell } from '../layout/cell.ts';
import type { Clicks } from './clicks.ts';

export const MOUSE_KINDS = [
  'mv', // move
  'lc', // left press
  'lr', // left release
  'rc', // right press
  'rr', // right release
  'mc', // middle press
  'mr', // middle release
  'cc', // the second of left and right went down
  'sc', // left press with Shift held
  'pf', // a flag placed before the recording began
  'mt', // question marks switched on or off
] as const;

/** The names that replay files give to mouse events. */
export type MouseKind = (typeof MOUSE_KINDS)[number];

/** The events that make one click of each kind in any program. */
export const MOUSE_GESTURES: Readonly<Record<keyof Clicks, readonly MouseKind[]>> = {
  left: ['lc', 'lr'],
  right: ['rc', 'rr'],
  double: ['lc', 'rc', 'lr', 'rr'],
};

export interface MouseOptions {
  /** A left click on a number chords it. */
  readonly leftChords?: boolean;
  /** A right click on a flag leaves a question mark, which counts as a hidden cell. */
  readonly questionMarks?: boolean;
}

/**
 * Turns one game's mouse events into Commands, and counts clicks as other programs do: a flag acts
 * on the press, an open or chord on the release, and wasted clicks count. Every Command returned
 * is one click, even if the board then refuses it; `extraClicks` holds the rest.
 */
export class MouseMachine {
  readonly #extra = { left: 0, right: 0, double: 0 };
  readonly #questions = new Set<number>();
  readonly #leftChords: boolean;
  #questionMarks: boolean;
  #left = false;
  #right = false;
  #middle = false;
  #shift = false;
  /** The left press has already taken part in a chord. */
  #spent = false;
  /** The right press changed nothing, so it may yet turn out to be half of a chord. */
  #idle = false;

  constructor({ leftChords = false, questionMarks = false }: MouseOptions = {}) {
    this.#leftChords = leftChords;
    this.#questionMarks = questionMarks;
  }

  /** Clicks that gave no Command. */
  get extraClicks(): Clicks {
    return { ...this.#extra };
  }

  get middleHeld(): boolean {
    return this.#middle;
  }

  /** `cell` is the one under the pointer at this event, or undefined off the board. */
  handle(kind: MouseKind, cell: Cell | undefined, view: BoardView): Command | undefined {
    switch (kind) {
      case 'lc':
      case 'sc':
        this.#left = true;
        this.#spent = false;
        this.#shift = kind === 'sc';
        return undefined;
      case 'cc':
        this.#left = this.#right = true;
        return undefined;
      case 'rc':
        return this.#pressRight(cell, view);
      case 'lr':
        return this.#releaseLeft(cell, view);
      case 'rr':
        return this.#releaseRight(cell, view);
      case 'mc':
        this.#middle = true;
        return undefined;
      case 'mr':
        this.#middle = false;
        return chord(cell, view);
      case 'pf':
        return cell ? Command.flag(cell.x, cell.y) : this.#waste('right');
      case 'mt':
        this.#questionMarks = !this.#questionMarks;
        return undefined;
      case 'mv':
        return undefined;
    }
  }

  /** Forgets the held buttons, when their release will never be seen. */
  cancel(): void {
    this.#left = this.#right = this.#middle = this.#shift = this.#idle = false;
  }

  /** The hidden cells to draw as pressed while the pointer is over `cell`. */
  pressed(cell: Cell | undefined, view: BoardView): Cell[] {
    const opening = this.#left && !this.#spent;
    const chording = this.#middle || (this.#left && (this.#right || this.#shift));
    if (!cell || !(opening || chording)) return [];
    const wide = chording || this.#chordsOnLeft(cell, view);
    const cells = wide ? [cell, ...view.neighbours(cell.x, cell.y)] : [cell];
    return cells.filter(({ x, y }) => view.cellAt(x, y) === 'hidden');
  }

  #pressRight(cell: Cell | undefined, view: BoardView): Command | undefined {
    const alone = !this.#left && !this.#right;
    this.#right = true;
    if (!alone) return undefined;
    this.#idle = !cell || typeof view.cellAt(cell.x, cell.y) === 'number';
    return cell && !this.#idle ? this.#mark(cell, view) : this.#waste('right');
  }

  #releaseLeft(cell: Cell | undefined, view: BoardView): Command | undefined {
    let command: Command | undefined;
    if (this.#left && (this.#right || this.#shift)) command = this.#both(cell, view);
    else if (this.#left && !this.#spent) command = this.#open(cell, view);
    this.#left = this.#idle = this.#shift = false;
    return command;
  }

  #releaseRight(cell: Cell | undefined, view: BoardView): Command | undefined {
    const command = this.#left ? this.#both(cell, view) : undefined;
    this.#right = this.#idle = this.#shift = false;
    return command;
  }

  #both(cell: Cell | undefined, view: BoardView): Command | undefined {
    if (this.#idle) this.#extra.right--;
    this.#spent = true;
    return chord(cell, view);
  }

  #open(cell: Cell | undefined, view: BoardView): Command | undefined {
    if (!cell) return this.#waste('left');
    return new Command(this.#chordsOnLeft(cell, view) ? 'chord' : 'open', cell.x, cell.y);
  }

  #mark({ x, y }: Cell, view: BoardView): Command | undefined {
    const index = y * view.width + x;
    if (view.cellAt(x, y) === 'hidden') {
      return this.#questions.delete(index) ? this.#waste('right') : Command.flag(x, y);
    }
    if (this.#questionMarks) this.#questions.add(index);
    return Command.unflag(x, y);
  }

  #chordsOnLeft({ x, y }: Cell, view: BoardView): boolean {
    return this.#leftChords && typeof view.cellAt(x, y) === 'number';
  }

  #waste(button: keyof Clicks): undefined {
    this.#extra[button]++;
    return undefined;
  }
}

function chord(cell: Cell | undefined, view: BoardView): Command | undefined {
  return cell && view.openCount > 0 ? Command.chord(cell.x, cell.y) : undefined;
}
