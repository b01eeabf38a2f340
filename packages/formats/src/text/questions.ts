// Two failures that are really questions. A front end asks, and reads again with the answer.
import { MinesweeperError, type Size } from '@minesweeper/core';
import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/notations';

export interface ReadingChoice {
  /** The value of the option `as` that gives this reading. */
  readonly as: string;
  readonly label: Message;
}

/** The text has several valid readings, and they differ. */
export class AmbiguousTextError extends MinesweeperError {
  override readonly name: string = 'AmbiguousTextError';
  readonly choices: readonly ReadingChoice[];

  constructor(choices: readonly ReadingChoice[]) {
    const labels = choices.map(({ label }) => label);
    super('bad-file', text.ambiguous({ readings: listOf(labels, 'or') }));
    this.choices = choices;
  }
}

/** The text is a position that does not say how many mines its board holds. */
export class MissingMinesError extends MinesweeperError {
  override readonly name: string = 'MissingMinesError';
  readonly size: Size;

  constructor({ width, height }: Size) {
    super('bad-file', text.missingMines({ width, height }));
    this.size = { width, height };
  }
}
