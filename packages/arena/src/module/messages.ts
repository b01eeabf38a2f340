// What the referee and a module's process say to each other. It is private, unlike the bot protocol,
// and carries all that a Player would be given in a Game of its own.
import type { BotOptions } from '@minesweeper/bots';
import type { Cell, CellState, Command, GameResult, Setup } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';

export type ShownCell = Cell & { readonly state: CellState };

export type ModuleRequest =
  | { readonly type: 'load'; readonly file: string; readonly library?: string }
  | { readonly type: 'start'; readonly options: BotOptions; readonly setup: Setup }
  | { readonly type: 'move'; readonly changed: readonly ShownCell[] }
  | {
      readonly type: 'finish';
      readonly changed: readonly ShownCell[];
      readonly result: Omit<GameResult, 'grid'>;
    };

/** Each request gets one. Only the reply to `move` has a command. */
export interface ModuleReply {
  readonly command?: Command;
  readonly failure?: Message;
  /** The failure was an error that nothing caught, so the module has to be loaded anew. */
  readonly isFatal?: boolean;
}
