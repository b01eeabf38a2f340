import { decodeText } from './bytes/encoding.ts';
import { isClaimedAsReplay } from './registry.ts';

const HEAD_BYTES = 1024;
/** How an exported history, and the database of the stored games, begin. */
const HISTORY = /^SQLite format 3\0|"format"\s*:\s*"minesweeper-history"/;
const ZIP = 'PK\x03\x04';

/** Whether a file is a replay, a history or a zip that may hold them, even a damaged one. Nobody can make those again. */
export function holdsGames(bytes: Uint8Array, fileName: string): boolean {
  if (bytes.length === 0) return false;
  const head = decodeText(bytes.subarray(0, HEAD_BYTES));
  return HISTORY.test(head) || head.startsWith(ZIP) || isClaimedAsReplay(bytes, fileName);
}

/** Records, histories, archives that may be full of replays, and the replays of Minesweeper X, which are not read. */
const OTHER_GAME_FILES = /\.(jsonl?|zip|7z|rar|mvr)$/i;

/** Whether its name or its first bytes suggest that games are lost if a file cannot be read. */
export function mayHoldGames(head: Uint8Array, fileName: string): boolean {
  return (
    OTHER_GAME_FILES.test(fileName) ||
    holdsGames(head, fileName) ||
    isClaimedAsReplay(new Uint8Array(), fileName)
  );
}
