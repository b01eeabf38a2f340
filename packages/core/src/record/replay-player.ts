import { MinesweeperError } from '../errors.ts';
import { Command } from '../game/command.ts';
import { Player } from '../game/player.ts';
import { checkRecord, type GameRecord } from './game-record.ts';

/** Plays a record's moves again. Give the Game its `clock` to get the same times too. */
export class ReplayPlayer extends Player {
  override readonly mayIdle: boolean = true;
  readonly #record: GameRecord;
  #played = 0;

  constructor(record: GameRecord) {
    super();
    checkRecord(record);
    this.#record = record;
  }

  readonly clock = (): number => this.#record.moves[this.#played - 1]?.timeMs ?? 0;

  override start(): void {
    this.#played = 0;
  }

  nextCommand(): Command {
    const move = this.#record.moves.at(this.#played++);
    if (move) return Command.from(move);
    throw new MinesweeperError('bad-record', 'The record ends before the game does.');
  }
}
