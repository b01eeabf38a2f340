import { statsOf } from '@minesweeper/formats';
import { contentsOf, isHistory } from '@minesweeper/storage/history';
import { sourcesIn } from './games-in.ts';
import type { StatsRow } from './stats-rows.ts';

/** The rows of a history that is too long to read whole. Undefined for a file of another kind. */
export function rowsOfLongHistory(
  file: string,
  head: Uint8Array,
): AsyncIterable<StatsRow> | undefined {
  return isHistory(head) ? rowsOf(file) : undefined;
}

async function* rowsOf(file: string): AsyncIterable<StatsRow> {
  for await (const found of contentsOf(sourcesIn([file]))) {
    if ('record' in found) yield { file, ...statsOf({ format: 'record', record: found.record }) };
    else if ('problem' in found) yield { file, error: found.problem };
  }
}
