import { decodeText } from './bytes/encoding.ts';
import { isClaimedAsReplay } from './registry.ts';

const HEAD_BYTES = 1024;
/** How an exported history, and the database of the stored games, begin. */
const HISTORY = /^SQLite format 3\0|"format"\s*:\s*"minesweeper-history"/;

/** Whether a file is a replay or a history, even a damaged one. Nobody can make those again. */
export function holdsGames(bytes: Uint8Array, fileName: string): boolean {
  if (bytes.length === 0) return false;
  return (
    HISTORY.test(decodeText(bytes.subarray(0, HEAD_BYTES))) || isClaimedAsReplay(bytes, fileName)
  );
}
