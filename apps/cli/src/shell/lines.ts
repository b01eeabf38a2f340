import { pipeline, Readable } from 'node:stream';
import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/tools';
import split from 'split2';

/** The largest position takes a quarter of this. */
const MAX_LINE_MEGABYTES = 4;

/** The lines of UTF-8 text as they arrive. It throws at a line past the limit, and keeps none of it. */
export async function* linesIn(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const lines = split({ maxLength: MAX_LINE_MEGABYTES * 2 ** 20, highWaterMark: 1 });
  // An error of either stream reaches the loop below.
  pipeline(Readable.from(chunks), lines, () => {});
  let count = 0;
  try {
    for await (const line of lines as AsyncIterable<string>) {
      count++;
      yield line;
    }
  } catch (error) {
    if (error instanceof MinesweeperError) throw error;
    const reason = text.lineTooLong({ line: count + 1, megabytes: MAX_LINE_MEGABYTES });
    throw new MinesweeperError('bad-file', reason, { cause: error });
  }
}
