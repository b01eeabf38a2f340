import { Command, fromPair, Game, Grid, RandomGridGenerator, type Change } from '@minesweeper/core';
import type { Deal } from '../boards/deal.ts';
import type { Database, GameRow, MoveRow } from '../database/tables.ts';
import { RemotePlayer, type TimedCommand } from './remote-player.ts';

export type LoggedMove = Pick<MoveRow, 'action' | 'x' | 'y' | 'at'>;

export function loadMoves(db: Database, gameId: string): Promise<LoggedMove[]> {
  return db
    .selectFrom('moves')
    .select(['action', 'x', 'y', 'at'])
    .where('game_id', '=', gameId)
    .orderBy('seq')
    .execute();
}

/** A Game rebuilt from its deal and its moves, which any process can do, and ready for more. */
export class HostedGame {
  readonly game: Game;
  readonly deal: Deal;
  /** What the latest command did. */
  change: Change = { changed: [], opened: 0 };
  readonly #player: RemotePlayer;
  /** Settles the promise of whoever waits for the Game to catch up. */
  #waiting: { resolve(): void; reject(error: unknown): void } | undefined;

  private constructor(row: GameRow, moves: readonly LoggedMove[]) {
    this.deal = JSON.parse(row.deal ?? '') as Deal;
    const { spec, rules, source } = this.deal;
    const start = this.deal.start && fromPair(this.deal.start);
    const commands = moves.flatMap(({ action, x, y, at }) =>
      action === 'stop' ? [] : [{ command: new Command(action, x, y), at }],
    );
    // In a race the server opens the start for everyone, which also starts every clock together.
    if (start && row.starts_at !== null) {
      commands.unshift({ command: Command.open(start.x, start.y), at: row.starts_at });
    }
    const board =
      typeof source === 'string'
        ? new RandomGridGenerator(spec, source)
        : Grid.fromIndices(spec.width, spec.height, source);
    this.#player = new RemotePlayer(commands, () => this.#waiting?.resolve());
    const clock = (): number => this.#player.now;
    const onMove = (_: Command, change: Change): void => void (this.change = change);
    this.game = new Game(board, this.#player, { id: row.id, rules, start, clock, onMove });
  }

  static async rebuild(row: GameRow, moves: readonly LoggedMove[]): Promise<HostedGame> {
    const hosted = new HostedGame(row, moves);
    await new Promise<void>((resolve, reject) => {
      hosted.#waiting = { resolve, reject };
      hosted.game.play().then(
        () => hosted.#waiting?.resolve(),
        (error: unknown) => hosted.#waiting?.reject(error),
      );
    });
    return hosted;
  }

  /** Resolves when the Game has applied the command. One at a time, and none after the end. */
  play(command: TimedCommand): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#player.receive(command);
    });
  }

  /** Moves the game's clock on, for a look at its time between moves. */
  setClock(moment: number): void {
    this.#player.now = moment;
  }
}
