import {
  MouseMachine,
  totalClicks,
  type Cell,
  type Command,
  type MouseKind,
} from '@minesweeper/core';
import type { GameHost } from '../game/host.ts';

export function isPress(kind: MouseKind): boolean {
  return ['lc', 'rc', 'mc', 'sc', 'cc'].includes(kind);
}

/** The mouse buttons that are held over one game, and the cells that they make look pressed. */
export class Mouse {
  readonly #machine: MouseMachine;
  pressed: readonly Cell[] = [];

  constructor(leftChords: boolean) {
    this.#machine = new MouseMachine({ leftChords });
  }

  /** Gives the command that the event completes, and has the host count a wasted click. */
  handle(kind: MouseKind, cell: Cell | undefined, host: GameHost): Command | undefined {
    const machine = this.#machine;
    // The machine chords on any middle release, but a press that only ended a pause must not count.
    if (kind === 'mr' && !machine.middleHeld) return undefined;
    const before = machine.extraClicks;
    const command = machine.handle(kind, cell, host.view);
    if (kind !== 'mv') host.pointer?.button(kind, cell, command);
    const { left, right, double } = machine.extraClicks;
    const wasted = {
      left: left - before.left,
      right: right - before.right,
      double: double - before.double,
    };
    if (totalClicks(wasted) !== 0) host.countClicks?.(wasted);
    this.pressed = machine.pressed(cell, host.view);
    return command;
  }

  release(host: GameHost): void {
    host.pointer?.letGo();
    this.#machine.cancel();
    this.pressed = [];
  }
}
