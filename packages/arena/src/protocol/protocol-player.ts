import {
  Player,
  toPair,
  type BoardView,
  type Command,
  type GameResult,
  type Setup,
} from '@minesweeper/core';
import { parseAnswer, type OpenedCell, type RefereeMessage } from './messages.ts';

/** The referee's end of a conversation with a bot. */
export interface BotLine {
  tell(message: RefereeMessage): void;
  ask(message: RefereeMessage): Promise<string>;
}

/** A Player for one game, whose moves come over the bot protocol. */
export class ProtocolPlayer extends Player {
  readonly #line: BotLine;
  readonly #game: number;
  #opened: OpenedCell[] = [];
  /** The rest of the last answer, the next command last. */
  #commands: Command[] = [];

  constructor(line: BotLine, game: number) {
    super();
    this.#line = line;
    this.#game = game;
  }

  override start({ width, height, mineCount: mines, rules, start }: Setup): void {
    const { firstMove, cascade, noGuess } = rules;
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
    return this.#commands.pop() ?? this.#takeTurn();
  }

  override finish({ won }: GameResult): void {
    this.#line.tell({ type: 'end', won });
  }

  async #takeTurn(): Promise<Command> {
    const opened = this.#opened;
    this.#opened = [];
    const [first, ...rest] = parseAnswer(await this.#line.ask({ type: 'turn', opened }));
    this.#commands = rest.reverse();
    return first;
  }
}
