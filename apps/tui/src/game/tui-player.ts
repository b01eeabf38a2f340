import type { Cell, MouseKind } from '@minesweeper/core';
import { meaningOfKey } from '@minesweeper/play';
import type { Host } from '../app/view.ts';
import type { Button, MouseInput } from '../terminal/input.ts';

const PRESS: Readonly<Record<Button, MouseKind>> = { left: 'lc', middle: 'mc', right: 'rc' };
const RELEASE: Readonly<Record<Button, MouseKind>> = { left: 'lr', middle: 'mr', right: 'rr' };

/** The person at the terminal: turns their keys and mouse reports into the Session's actions. */
export class TuiPlayer {
  readonly #host: Host;
  /** Each button that is down, and the one that it acts as: Ctrl makes the left a right. */
  readonly #held = new Map<Button, Button>();
  #boardAtPress: string | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get isPressing(): boolean {
    return this.#held.size > 0;
  }

  /** False if the key means nothing. */
  key(key: string): boolean {
    const meaning = meaningOfKey(key, this.#host.state);
    if (typeof meaning === 'string') this.#host.control(meaning);
    else if (meaning) void this.#host.dispatch(meaning);
    return meaning !== undefined;
  }

  /** `board` changes when the board is replaced, covered or moved, and that calls a press off. */
  mouse({ action, button, shift, ctrl }: MouseInput, cell: Cell | undefined, board: string): void {
    const send = (kind: MouseKind): void => void this.#host.dispatch({ type: 'mouse', kind, cell });
    // A second press of one button means that its release was lost.
    const isRepeat = action === 'press' && button && this.#held.has(button);
    if (isRepeat || board !== this.#boardAtPress) this.releaseMouse();
    if (action === 'release') {
      for (const [held, role] of this.#held) {
        if (button && button !== held) continue;
        this.#held.delete(held);
        send(RELEASE[role]);
      }
    } else if (action === 'move') {
      if (this.isPressing) send('mv');
    } else if (button && (cell || this.isPressing)) {
      const role = button === 'left' && ctrl ? 'right' : button;
      this.#held.set(button, role);
      this.#boardAtPress = board;
      send(role === 'left' && shift ? 'sc' : PRESS[role]);
    }
  }

  releaseMouse(): void {
    if (this.isPressing) void this.#host.dispatch({ type: 'release' });
    this.#held.clear();
  }
}
