import { MinesweeperError } from '@minesweeper/core';
import { notLoaded } from '@minesweeper/messages/web';

/** Wraps an `import()`, so that a failure is told in our words and not in the browser's. */
export function loaded<T>(code: Promise<T>): Promise<T> {
  return code.catch((cause: unknown) => {
    throw new MinesweeperError('bad-file', notLoaded(), { cause });
  });
}
