import type { Cell, MouseKind } from '@minesweeper/core';
import type { HumanPlayer } from '@minesweeper/old-play';
import type { Button, MouseInput } from '../terminal/input.ts';

const PRESS: Readonly<Record<Button, MouseKind>> = { left: 'lc', middle: 'mc', right: 'rc' };
const RELEASE: Readonly<Record<Button, MouseKind>> = { left: 'lr', middle: 'mr', right: 'rr' };

/** Passes a terminal's mouse reports on to the Player, whose state machine makes moves of them. */
export class BoardMouse {
  readonly #player: HumanPlayer;
  /** Each button that is down, and the one that it acts as: Ctrl makes the left a right. */
  readonly #held = new Map<Button, Button>();

  constructor(player: HumanPlayer) {
    this.#player = player;
  }

  handle({ action, button, shift, ctrl }: MouseInput, cell: Cell | undefined): void {
    if (action === 'release') {
      for (const [held, role] of this.#held) {
        if (button && button !== held) continue;
        this.#held.delete(held);
        void this.#player.mouse(RELEASE[role], cell);
      }
    } else if (action === 'move') {
      if (this.#held.size > 0) void this.#player.mouse('mv', cell);
    } else if (button) {
      // A second press of one button means that its release was lost.
      if (this.#held.has(button)) this.cancel();
      if (!cell && this.#held.size === 0) return;
      const role = button === 'left' && ctrl ? 'right' : button;
      this.#held.set(button, role);
      void this.#player.mouse(role === 'left' && shift ? 'sc' : PRESS[role], cell);
    }
  }

  cancel(): void {
    this.#held.clear();
    void this.#player.inTurn(() => this.#player.cancelMouse());
  }
}
