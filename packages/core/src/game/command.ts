import { MinesweeperError } from '../errors.ts';
import { cellName } from '../layout/cell-name.ts';

export const ACTIONS = ['open', 'flag', 'unflag', 'chord'] as const;
export type Action = (typeof ACTIONS)[number];

/** One move. Validated and frozen. */
export class Command {
  readonly action: Action;
  readonly x: number;
  readonly y: number;

  constructor(action: Action, x: number, y: number) {
    if (!ACTIONS.includes(action)) {
      throw new MinesweeperError(
        'bad-command',
        `A command is one of ${ACTIONS.join(', ')}; not "${String(action)}".`,
      );
    }
    if (!Number.isInteger(x) || !Number.isInteger(y) || x < 0 || y < 0) {
      throw new MinesweeperError(
        'bad-command',
        `A command needs whole coordinates from 0, not (${String(x)}, ${String(y)}).`,
      );
    }
    this.action = action;
    this.x = x;
    this.y = y;
    Object.freeze(this);
  }

  static open(x: number, y: number): Command {
    return new Command('open', x, y);
  }

  static flag(x: number, y: number): Command {
    return new Command('flag', x, y);
  }

  static unflag(x: number, y: number): Command {
    return new Command('unflag', x, y);
  }

  /** Opens the neighbours of a number that has as many flags around it. */
  static chord(x: number, y: number): Command {
    return new Command('chord', x, y);
  }

  /** Also takes a Command from another copy of this library, or one that crossed to a worker. */
  static from(value: unknown): Command {
    if (value instanceof Command) return value;
    if (typeof value !== 'object' || value === null) {
      throw new MinesweeperError('bad-command', `Expected a Command, but got ${String(value)}.`);
    }
    const { action, x, y } = value as Command;
    return new Command(action, x, y);
  }

  get isOpen(): boolean {
    return this.action === 'open';
  }

  get isFlag(): boolean {
    return this.action === 'flag';
  }

  get isUnflag(): boolean {
    return this.action === 'unflag';
  }

  get isChord(): boolean {
    return this.action === 'chord';
  }

  toString(): string {
    return `${this.action} ${cellName(this)}`;
  }
}
