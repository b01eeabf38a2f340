import {
  Command,
  isOnBoard,
  Player,
  toPair,
  type BoardView,
  type GameResult,
  type Setup,
} from '@minesweeper/core';
import { parseAnswer, type OpenedCell, type RefereeMessage } from './messages.ts';

/** The referee's end of a conversation with a bot. */
export interface BotLine {
  tell(message: RefereeMessage): void;
  ask(message: RefereeMessage): Promise<string>;
}

/** A Player whose moves come over the bot protocol. */
export class ProtocolPlayer extends Player {
  readonly #line: BotLine;
  readonly #game: number;
  #opened: OpenedCell[] = [];
  /** The rest of the last answer, the next command last. */
  #commands: Command[] = [];
  /** The protocol never mentions flags, so the bot knows only of those that it placed itself. */
  readonly #ownFlags = new Set<number>();

  constructor(line: BotLine, game: number) {
    super();
    this.#line = line;
    this.#game = game;
  }

  override start({ width, height, mineCount: mines, rules, start }: Setup): void {
    const { firstMove, cascade, noGuess } = rules;
    this.#opened = [];
    this.#commands = [];
    this.#ownFlags.clear();
    this.#line.tell({
      type: 'start',
      ...{ width, height, mines, firstMove, cascade, noGuess },
      start: start && [...toPair(start)],
      game: this.#game,
    });
  }

  nextCommand(view: BoardView): Command | Promise<Command> {
    for (const { x, y } of view.changed) {
      const state = view.cellAt(x, y);
      if (typeof state === 'number') this.#opened.push([x, y, state]);
    }
    return this.#commands.length > 0 ? this.#next(view) : this.#takeTurn(view);
  }

  override finish({ won }: GameResult): void {
    this.#line.tell({ type: 'end', won });
  }

  async #takeTurn(view: BoardView): Promise<Command> {
    const opened = this.#opened;
    this.#opened = [];
    this.#commands = parseAnswer(await this.#line.ask({ type: 'turn', opened })).reverse();
    return this.#next(view);
  }

  /** In a game taken over from a person, a flag of theirs that is in the way is removed first. */
  #next(view: BoardView): Command {
    const { x, y, isOpen, isFlag } = this.#commands[this.#commands.length - 1];
    const index = y * view.width + x;
    if (isFlag && isOnBoard(view, x, y)) this.#ownFlags.add(index);
    const isBlocked = isOpen && isOnBoard(view, x, y) && view.cellAt(x, y) === 'flag';
    if (isBlocked && !this.#ownFlags.has(index)) return Command.unflag(x, y);
    return this.#commands.pop() as Command;
  }
}
