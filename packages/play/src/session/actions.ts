import type { Action, BoardSpec, Cell, GameRecord, MouseKind, Position } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { CursorMove } from '../board/cursor.ts';
import type { Bot } from '../coach/bot.ts';
import type { Point } from '../playback/playback.ts';
import type { RuleSettings, Settings } from '../settings/settings.ts';

export type Tone = 'info' | 'hint' | 'won' | 'lost' | 'record' | 'warning';

/** The actions that need nothing but their name, as a key or a button gives them. */
export type PlainAction =
  | 'new'
  | 'retry'
  | 'undo'
  | 'hint'
  | 'odds'
  /** Pauses, or goes on if the game is paused. */
  | 'pause'
  /** Pauses and never goes on: the window was hidden, or the process suspended. */
  | 'away'
  | 'resume'
  /** Puts the board's codes in `state.report`. */
  | 'share'
  /** Puts what the player sees in `state.report`, to show to others. It tells no mine. */
  | 'position'
  | 'faster'
  | 'slower'
  /** Reads out the cells around the cursor. */
  | 'neighbours'
  /** Moves the cursor to the next number that has a hidden neighbour. */
  | 'unsolved'
  /** Escape: answers no, calls off slow work, or takes the board back from a bot. */
  | 'cancel'
  /** Forgets held mouse buttons, when their release will never be seen. */
  | 'release';

/** Everything that can be asked of a Session, but for entering a mode. */
export type GameAction =
  | { readonly type: PlainAction }
  /** Exactly this move. */
  | { readonly type: 'move'; readonly action: Action; readonly cell: Cell }
  /** `open` also chords a number, and `flag` also unflags. Without a cell, both act at the cursor. */
  | { readonly type: 'open' | 'flag'; readonly cell?: Cell }
  /** One mouse event, over a cell or off the board. Send moves too, for the pressed look. */
  | { readonly type: 'mouse'; readonly kind: MouseKind; readonly cell?: Cell }
  /** Where the mouse or a finger is, for the game's record. Send it before the move that it makes. */
  | { readonly type: 'pointer'; readonly at: Point }
  | { readonly type: 'cursor'; readonly to: CursorMove | Cell }
  /** Free play at this size, under the rules in force. The size is remembered, and so are new `rules`. */
  | { readonly type: 'level'; readonly spec: BoardSpec; readonly rules?: RuleSettings }
  /** Takes up a save: the one with this key, or else the newest. `quiet` says nothing if there is none. */
  | { readonly type: 'restore'; readonly key?: string; readonly quiet?: boolean }
  /** Puts a game in `state.report`: this one, or else the one that was played last. */
  | { readonly type: 'review'; readonly record?: GameRecord; readonly at?: number }
  /** Send it before showing odds or a hint for a position. If that is the game's, it counts as help. */
  | { readonly type: 'study'; readonly position: Position; readonly kind: 'hint' | 'odds' }
  /** Hands the board to this bot. With none named, it calls the best one or stops the one that plays. */
  | { readonly type: 'bot'; readonly bot?: Bot | string }
  /** One of the mode's own choices. */
  | { readonly type: 'choose'; readonly id: string }
  | { readonly type: 'answer'; readonly yes: boolean }
  /** The front end has put something over the board, or has taken it away again. */
  | { readonly type: 'panel'; readonly open: boolean }
  | { readonly type: 'set'; readonly settings: Partial<Settings> }
  /** Someone else plays from now on. Setting `name` would also give them the game that just ended. */
  | { readonly type: 'switch-player'; readonly name: string }
  /** Shows a message of the front end's own, such as why a dropped file could not be read. */
  | { readonly type: 'tell'; readonly message: Message; readonly tone?: Tone };
