import type { GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { Coach, Control, Keys, SessionAction, SessionState } from '@minesweeper/play';
import type { Store } from '@minesweeper/storage';
import type { Canvas } from '../drawing/canvas.ts';
import type { MouseInput, WheelInput } from '../terminal/input.ts';

/** One screen. The top one is drawn anew, whole, after every input and every change. */
export interface View {
  draw(canvas: Canvas): void;
  /** `key` is the same on every keyboard layout, and `typed` is what a text field should get. */
  key(key: string, typed?: string): void;
  wheel(input: WheelInput): void;
  /** Mouse input that was not a click on a button. */
  mouse?(input: MouseInput): void;
  paste?(text: string): void;
  /** It has come to the top: it was opened, or the View above it was closed. */
  enter?(): void;
  /** It is covered or closed, or the terminal has lost the focus. */
  leave?(): void;
  /** It will not be shown again. */
  close?(): void;
}

/** Writes a game to a new file, in the format that its name ends in. It gives what to tell the player. */
export type SaveReplay = (record: GameRecord, file: string) => Promise<readonly Message[]>;

/** What a View can ask of the application. */
export interface Host {
  readonly state: SessionState;
  /** The keys in force. */
  readonly keys: Keys;
  readonly coach: Coach;
  dispatch(action: SessionAction): Promise<void>;
  /** Closes every page, so that the player sees what the actions do or ask, and dispatches them. */
  play(...actions: SessionAction[]): void;
  /** Does what the control's key does at the board. */
  control(control: Control): void;
  /** Runs the job once the Session has written all that it had to. */
  useStore<T>(job: (store: Store) => Promise<T>): Promise<T>;
  /** Opens a game's review, before move `at` if given. It rejects if the mode allows none now. */
  review(record: GameRecord, at?: number): Promise<void>;
  /** Shows a View on top. The Session pauses the game for as long as it is covered. */
  open(view: View): void;
  back(): void;
  redraw(): void;
  copy(text: string): void;
  readonly saveReplay: SaveReplay;
}
