import type { GameRecord } from '@minesweeper/core';
import type { ScreenControl, Session } from '@minesweeper/old-play';
import type { Canvas } from '../drawing/canvas.ts';
import type { MouseInput, WheelInput } from '../terminal/input.ts';
import type { Preferences } from './preferences.ts';

/** One screen. The top one is drawn anew, whole, after every input and every change. */
export interface View {
  draw(canvas: Canvas): void;
  key(key: string): void;
  wheel(input: WheelInput): void;
  /** Mouse input that was not a click on a button. */
  mouse?(input: MouseInput): void;
  paste?(text: string): void;
  /** It is covered or closed, or the terminal has lost the focus. */
  leave?(): void;
}

/** What a View can ask of the application. */
export interface Host {
  readonly session: Session;
  readonly preferences: Preferences;
  /** Shows a View on top. The game is paused for as long as it is covered. */
  open(view: View): void;
  /** Opens the screen that a key stands for. */
  show(control: ScreenControl): void;
  review(record: GameRecord): void;
  back(): void;
  backToGame(): void;
  /** Goes back to the game and presses the key there. */
  pressInGame(key: string): void;
  redraw(): void;
  copy(text: string): void;
}
