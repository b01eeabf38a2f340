// Which unanswered moves to send again, when another window may have played the same game.
import type { BoardView, Command } from '@minesweeper/core';
import type { GameSnapshot } from '../answers.ts';

/** How many of `ours`, which follow move number `answered`, the server has played. */
export function countStored(
  ours: readonly Command[],
  answered: number,
  { seq, lastMoves }: GameSnapshot,
): number {
  const first = lastMoves.length - (seq - answered);
  const missing = ours.findIndex(({ action, x, y }, index) => {
    const theirs = first < 0 ? undefined : lastMoves.at(first + index);
    return theirs?.action !== action || theirs.x !== x || theirs.y !== y;
  });
  return missing < 0 ? ours.length : missing;
}

/** Whether a move that was made on the board `seen` risks no more on the board as it is `now`. */
export function meansTheSame(command: Command, seen: BoardView, now: BoardView): boolean {
  // A first click is safe, and a later one is not.
  if (command.action === 'open') return seen.openCount > 0 || now.openCount === 0;
  if (command.action !== 'chord') return true;
  return seen
    .neighbours(command.x, command.y)
    .every(({ x, y }) => (seen.cellAt(x, y) === 'flag') === (now.cellAt(x, y) === 'flag'));
}
