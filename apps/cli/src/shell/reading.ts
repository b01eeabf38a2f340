// What the subcommands that read a file have in common.
import { MinesweeperError } from '@minesweeper/core';
import { AmbiguousTextError, MissingMinesError, type NotationUsed } from '@minesweeper/formats';
import { format, listOf } from '@minesweeper/messages';
import { readAs } from '@minesweeper/messages/notations';
import * as text from '@minesweeper/messages/tools';

/** Runs a reader, and words its questions as the flags that answer them. */
export function askingByFlags<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof MissingMinesError) {
      throw new MinesweeperError('bad-file', text.missingMines(error.size));
    }
    if (!(error instanceof AmbiguousTextError)) throw error;
    const choices = error.choices.map(({ as, label }) =>
      text.choice({ name: as, notation: label }),
    );
    throw new MinesweeperError('bad-file', text.ambiguous({ readings: listOf(choices, 'or') }));
  }
}

/** Says on stderr how text in another program's notation was read. */
export function tellNotation(notation: NotationUsed | undefined): void {
  if (notation) process.stderr.write(`${format(readAs({ notation: notation.label }))}\n`);
}
