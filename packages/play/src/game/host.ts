import type {
  Assist,
  BoardView,
  Cell,
  Change,
  Clicks,
  Command,
  GameRecord,
} from '@minesweeper/core';
import type { Ending, Redraw } from '../board/scene.ts';
import type { PointerRecorder } from './pointer-recorder.ts';

export type HostEvent =
  /** A command was applied or refused. */
  | { readonly type: 'moved'; readonly command: Command; readonly change: Change }
  /** Something else changed: the game ended from outside, say, or its mines arrived. */
  | { readonly type: 'changed'; readonly cells: Redraw }
  | { readonly type: 'failed'; readonly error: unknown };

/** A game in this process or on a server. Nothing that it shows tells a mine before `ending`. */
export interface GameHost {
  readonly view: BoardView;
  /** The cell that is marked as the safe place to begin. */
  readonly start?: Cell;
  /** Whether the clock has begun to run. */
  readonly started: boolean;
  readonly timeMs: number;
  readonly clicks: number;
  readonly assisted: boolean;
  /** Set once the game is over. */
  readonly ending?: Ending;

  /** The Session holds later input back until a returned promise settles. */
  send(command: Command): void | Promise<void>;
  /** Sets the one listener, which is the Session. */
  listen(listener: (event: HostEvent) => void): void;
  close(): void;

  /**
   * The game so far, for the Store and for what the player asks for by name: a retry, a code or a
   * review. It never enters the state before the end. A game without one is not kept; a server
   * may give it some time after `ending`.
   */
  record(): GameRecord | undefined;

  // Each of the rest is left out by a host that cannot do it, and is then not on offer.

  /** While moves wait for a server's answer: the cells that they will open, which look pressed. */
  readonly awaited?: readonly Cell[];
  readonly paused?: boolean;
  setPaused?(paused: boolean): void;
  /** Takes back the last move. False if there is none. */
  undo?(): boolean;
  /** Notes that the player took help. */
  assist?(kind: Assist): void;
  /** Keeps the pointer's track for the record. */
  readonly pointer?: PointerRecorder;
  /** Counts mouse clicks that gave no command, such as a release off the board. */
  countClicks?(clicks: Clicks): void;
}
