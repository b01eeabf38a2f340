import type { Change, Command, GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import type { Save, SavedMode, Store } from '@minesweeper/storage';
import type { Ending, MarkedCell } from '../board/scene.ts';
import type { Bot } from '../coach/bot.ts';
import type { Answer, Question, Topic } from '../coach/coach.ts';
import type { Boards } from '../game/boards.ts';
import type { GameHost } from '../game/host.ts';
import type { Clocks } from '../game/local-game.ts';
import type { GameAction, Tone } from '../session/actions.ts';
import type { Settings } from '../settings/settings.ts';

export type SessionAction =
  | GameAction
  /**
   * Leaves the present mode for another, after a question if that costs anything. With `keepSave`,
   * a game that is saved is not given up, but stays on offer.
   */
  | { readonly type: 'enter'; readonly mode: ModeStarter; readonly keepSave?: boolean };

/**
 * A way to play. The Session asks it for every policy, so nothing else needs to know which one is
 * running. To add one, write a `ModeStarter`, and list it in `registry.ts` if it saves.
 */
export interface Mode {
  /** The first game, and then the next one each time that the player asks for a new game. */
  nextGame(): Promise<GameHost>;
  /** Why this action is not allowed now. Any move arrives as `move`. It must change nothing. */
  refuses(action: SessionAction): Message | undefined;
  /** What leaving now would give up, other than a game in progress. The Session asks first. */
  costOfLeaving(): Message | undefined;
  /** A game has ended. It gives what to say besides the usual result. */
  finished(ending: Ending): Message[];
  /** What to keep besides the game in progress. Undefined means that there is nothing to come back to. */
  save(): SavedMode | undefined;
  display(): ModeDisplay;

  /** The boards that free play goes on with after this mode. By default, the player's own. */
  readonly boards?: Boards;
  /** Lets two windows find that they play the same game. By default each has a save of its own. */
  readonly saveKey?: string;
  /** For a mode with no save: where a window that is reloaded should come back to. */
  readonly bookmark?: Bookmark;
  /** False keeps the present game out of the history. */
  readonly keepsGame?: boolean;
  /** The mode that "new" or "retry" leads to, where that is not this mode's next game or a free retry. */
  leadsTo?(action: 'new' | 'retry'): ModeStarter | undefined;
  /** Carries out one of `display().choices` whose action is `choose`, and may give an action to follow it. */
  choose?(id: string): Promise<SessionAction | undefined> | undefined;
  /** Hears of each move that did not end the game. */
  moved?(command: Command, change: Change): void;
  /** Asked when a move has ended the game. True has the next one dealt with no wait for the player. */
  goesOnAtOnce?(): boolean;
  /** The finished game is in the history. */
  stored?(record: GameRecord): void | Promise<void>;
  /** The player's rules have changed. True has the game replaced by the next one. */
  rulesChanged?(): boolean;
  /** The player has gone on to another mode. Closing the window only calls `close`. */
  left?(): void;
  close?(): void;
}

/** Plain data, which only the mode of that `kind` reads. */
export type Bookmark = Readonly<Record<string, string | boolean | undefined> & { kind: string }>;

/** All that a mode shows. Every front end draws every part of it. */
export interface ModeDisplay {
  readonly title: Message;
  readonly sheet?: Sheet;
  readonly choices?: readonly Choice[];
  readonly marks?: readonly MarkedCell[];
  /** Covers the board and takes no moves, as in a lobby. */
  readonly waiting?: boolean;
  /** Shown in place of the game's own time, as by a countdown. Call `changed` when it ticks. */
  readonly timeMs?: number;
  /** Stands for as long as something is wrong, as while a server is out of reach. */
  readonly warning?: Message;
}

/** Text that stays beside the board for as long as the mode wants: a task, standings, a verdict. */
export interface Sheet {
  readonly headline?: Message;
  readonly lines?: readonly Message[];
  readonly table?: SheetTable;
  /** Text to offer for copying: a link, or a line to share. */
  readonly copy?: string;
  /** A sentence that leads into `copy`, and so stands right before it. */
  readonly beforeCopy?: Message;
  /** For a sheet that changes by itself: the console prints it unasked only when this changes. */
  readonly stage?: string;
}

export interface SheetTable {
  readonly head: readonly Message[];
  readonly rows: readonly (readonly { readonly text: Message; readonly strong?: boolean }[])[];
}

/** A button that only this mode has. */
export interface Choice {
  /** One lower-case English word, which is also what a console player types. */
  readonly id: string;
  readonly label: Message;
  readonly action: SessionAction;
  /** A letter that the usual keys leave free. */
  readonly key?: string;
  /** Enter and Space take it while the board takes no moves. */
  readonly primary?: boolean;
  /** It is the only way on, so a script need not ask for it. */
  readonly routine?: boolean;
  /** Has the console ask for one key with this sentence, and leave on any other. */
  readonly prompt?: Message;
}

/** What the Session lends to a mode. */
export interface ModeContext extends Clocks {
  settings(): Settings;
  /** The name that results are kept under. It is empty until the player chooses one. */
  playerName(): string;
  /**
   * For a mode that holds names of its own. It notes `count` when it takes a name, and `nameNow`
   * gives that name after the renames since then. Each `useStore` brings both up to date.
   */
  readonly renames: { readonly count: number; nameNow(name: string, since: number): string };
  /** The key of the save that this window last left on offer, for a mode that leads back to it. */
  readonly setAside?: string;
  /** The boards that the mode being left would have gone on with. */
  readonly boards: Boards;
  /** Asks the solver. A slow answer shows `label` with its progress, and can be cancelled. */
  ask<T extends Topic>(label: Message, topic: T, question: Question<T>): Promise<Answer<T>>;
  /** Runs after the writes before it. If the Store fails, the player is warned and it gives undefined. */
  useStore<T>(job: (store: Store) => Promise<T>): Promise<T | undefined>;
  /** Shows a message until the next move. One told while a game is dealt is shown with that game. */
  tell(message: Message, tone?: Tone): void;
  /** Has the state built again, after a change that no action caused. */
  changed(): void;
  /** Queues an action, such as `new` when a server starts the next round. Do not wait for it in `choose`. */
  dispatch(action: SessionAction): Promise<void>;
  /** Has a bot play the game that is being dealt. */
  seatBot(bot: Bot | string): void;
  /** Whether a bot has the board now. */
  botPlays(): boolean;
}

/** Makes a mode, or gives a save to take up instead. If it throws, the present mode goes on. */
export type ModeStarter = (context: ModeContext) => Mode | Save | Promise<Mode | Save>;

/** Makes a mode from its save. Its first `nextGame` is the saved game, if there is one. */
export type ModeRestorer = (save: Save, context: ModeContext) => Mode | Promise<Mode>;
