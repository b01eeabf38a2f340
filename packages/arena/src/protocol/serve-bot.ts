import {
  Command,
  fromPair,
  isOnBoard,
  MinesweeperError,
  Mirror,
  type Cell,
  type CellState,
  type Player,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/bot-faults';
import { explain } from '../loading/error-place.ts';
import type { BotMaker } from '../loading/load-bot.ts';
import {
  botSeedOf,
  makeAnswer,
  parseRefereeMessage,
  type OpenedCell,
  type StartMessage,
} from './messages.ts';

/** The bot's end of the protocol: reads the referee's lines, and gives an answer to each turn. */
export async function* serveBot(
  makeBot: BotMaker,
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let game: MirroredGame | undefined;
  let games = 0;
  let lineNumber = 0;
  for await (const line of lines) {
    lineNumber++;
    if (line.trim() === '') continue;
    try {
      const message = parseRefereeMessage(line.trim());
      if (message.type === 'start') {
        game = new MirroredGame(message, makeBot({ seed: botSeedOf(message.game ?? ++games) }));
        await game.started;
      } else if (message.type === 'end') {
        game = undefined;
      } else if (game) {
        yield makeAnswer([await game.turn(message.opened)]);
      } else {
        throw new MinesweeperError('bad-command', text.turnBeforeStart());
      }
    } catch (cause) {
      const message = text.atLine({ line: lineNumber, reason: explain(cause) });
      throw new MinesweeperError('bad-command', message, { cause });
    }
  }
}

const NEVER_ABORTED = new AbortController().signal;

/** Shows a Player, a command at a time, just what it would see in a Game of its own. */
class MirroredGame {
  readonly started: unknown;
  readonly #mirror: Mirror;
  readonly #player: Player;
  #last: Command | undefined;

  constructor(message: StartMessage, player: Player) {
    const { width, height, mines, firstMove, cascade, noGuess, start } = message;
    this.#mirror = new Mirror({ width, height, mines });
    this.#player = player;
    if (start && !isOnBoard(message, ...start))
      throw new MinesweeperError('bad-command', text.startOffBoard());
    this.started = player.start({
      ...{ width, height, mineCount: mines },
      rules: { firstMove, cascade, ...(noGuess && { noGuess }) },
      start: start ? fromPair(start) : undefined,
    });
  }

  async turn(opened: readonly OpenedCell[]): Promise<Command> {
    const { view } = this.#mirror;
    this.#mirror.update(
      opened.length > 0 ? opened.map(([x, y, state]) => ({ x, y, state })) : this.#flagChange(),
    );
    if (view.openCount + view.mineCount >= view.width * view.height) {
      throw new MinesweeperError('bad-command', text.turnAfterEnd());
    }
    this.#last = Command.from(await this.#player.nextCommand(view, NEVER_ABORTED));
    return this.#last;
  }

  // The referee reports only opened cells, so the bot's side keeps track of its flags.
  #flagChange(): (Cell & { state: CellState })[] {
    const { view } = this.#mirror;
    const last = this.#last;
    if (!last || !(last.isFlag || last.isUnflag) || !isOnBoard(view, last.x, last.y)) return [];
    const { x, y } = last;
    if (typeof view.cellAt(x, y) === 'number') return [];
    return [{ x, y, state: last.isFlag ? 'flag' : 'hidden' }];
  }
}
