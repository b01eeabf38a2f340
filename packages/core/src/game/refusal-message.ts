import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/refusals';
import { cellName } from '../layout/cell-name.ts';
import type { Cell } from '../layout/cell.ts';
import type { Refusal } from './board.ts';

/** Tells a player why a command on this cell changed nothing. */
export function refusalMessage(refusal: Refusal, cell: Cell): Message {
  const messages: Record<Refusal, (values: { cell: string }) => Message> = {
    'game-over': text.gameOver,
    'off-board': text.offBoard,
    flagged: text.flagged,
    'already-open': text.alreadyOpen,
    'not-flagged': text.notFlagged,
    'not-open': text.notOpen,
    'flags-differ': text.flagsDiffer,
    'nothing-to-open': text.nothingToOpen,
  };
  return messages[refusal]({ cell: cellName(cell) });
}
