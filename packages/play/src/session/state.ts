import type { Action, BoardSpec, Cell, GameRecord, Pattern, Position } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { Ending, Scene } from '../board/scene.ts';
import type { Bookmark, Choice, Sheet } from '../modes/mode.ts';
import type { Settings } from '../settings/settings.ts';
import type { Tone } from './actions.ts';

/**
 * `ready` is before the first open. The board is covered in the next three: `paused` and
 * `handover` (paused before it began) go on at any move, and `waiting` only when the mode says so.
 */
export type Phase = 'ready' | 'playing' | 'paused' | 'handover' | 'waiting' | 'won' | 'lost';

/** The actions that a front end may show as buttons. */
export const OFFERS = [
  'new',
  'retry',
  'undo',
  'hint',
  'odds',
  'pause',
  'share',
  'review',
  'bot',
  'faster',
  'slower',
] as const;
export type Offer = (typeof OFFERS)[number];

/** One or more sentences to show near the board. Each new notice is a new object. */
export interface Notice {
  readonly message: Message;
  readonly tone: Tone;
}

/** What the last move did, for those who cannot see the board. Each is a new object. */
export interface Announcement {
  readonly message: Message;
  /** The move changed nothing, and the message says why. */
  readonly refused: boolean;
}

export interface Progress {
  /** What is being done, with the percentage once it is known. */
  readonly message: Message;
  readonly fraction?: number;
}

/** The board takes no moves until `answer` is dispatched. */
export interface OpenQuestion {
  readonly message: Message;
  readonly yes: Message;
  readonly no: Message;
}

/** Something that the player asked to see. A front end opens it when a new one appears. */
export type Report =
  /** `at` is the index of the move to open at, in place of the game's turning point. */
  | { readonly type: 'review'; readonly record: GameRecord; readonly at?: number }
  /** `challenge` is the code with a time and clicks to beat, where there is one. */
  | {
      readonly type: 'share';
      readonly code: string;
      readonly challenge?: string;
      readonly position: Position;
    }
  /** `isRanked` says that the game goes on, and has had no help so far. */
  | { readonly type: 'position'; readonly position: Position; readonly isRanked: boolean };

/** All that a front end draws. It is replaced, never changed, and it holds no hidden mine. */
export interface SessionState {
  readonly phase: Phase;
  readonly title: Message;
  readonly spec: BoardSpec;
  readonly scene: Scene;
  readonly cursor: Cell;
  /** Goes up with each game, so that a front end can tell a new board from a changed one. */
  readonly gameNumber: number;
  /** The result, and with it the mines and the record once the host has them. */
  readonly ending?: Ending & { readonly record?: GameRecord };
  /** The game beat the player's best time or fewest clicks. This is known only once it is stored. */
  readonly isPersonalBest: boolean;
  /** The size that free play would go on with, for a form to begin at. */
  readonly nextBoard: BoardSpec;

  /** The latest move that changed this board. Each is a new object. */
  readonly lastMove?: Cell & { readonly action: Action };

  readonly timeMs: number;
  readonly minesLeft: number;
  readonly clicks: number;
  readonly assisted: boolean;
  /** A move has gone to a server, and the board does not show its answer yet. */
  readonly awaitsAnswer: boolean;

  readonly notices: readonly Notice[];
  /** Says where to begin, for as long as a board with a marked start is untouched. */
  readonly startNote?: Message;
  readonly announcement?: Announcement;
  /** Stands for as long as games cannot be saved, or a server cannot be reached. */
  readonly warning?: Message;
  readonly progress?: Progress;
  readonly sheet?: Sheet;
  /** Leads back to this lesson or puzzle after a reload. */
  readonly bookmark?: Bookmark;

  /** The usual actions that would do something now, and those that only this mode has. */
  readonly offers: readonly Offer[];
  readonly choices: readonly Choice[];
  readonly question?: OpenQuestion;
  readonly report?: Report;

  /** The pattern behind the hint that is showing. */
  readonly hint?: { readonly pattern: Pattern };
  readonly showsOdds: boolean;
  /** The bot that has the board, with a sentence that gives its name and speed. */
  readonly bot?: { readonly name: string; readonly speed: number; readonly message: Message };
  /** The name that results are kept under. It is empty until the player chooses one. */
  readonly player: string;
  /** The game was won under no name, and will take the next one that is set. */
  readonly wantsName: boolean;
  readonly settings: Settings;
}
