import { cellName, paceOf, type Cell, type GameRecord } from '@minesweeper/core';
import { decimal, listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import * as units from '@minesweeper/messages/units';
import { timeText } from '@minesweeper/scores';

/** The bot gets the credit only if it made the winning move. */
export function winMessage(record: GameRecord, byBot: boolean): Message {
  const { timeMs, clicks, bbbv, bbbvPerSecond, efficiency } = paceOf(record);
  const figures = {
    time: timeText(timeMs),
    clicks: units.clicks({ count: clicks }),
    bbbv,
    speed: decimal(bbbvPerSecond, 2),
    efficiency: Math.round(efficiency),
  };
  if (byBot) return text.botWon(figures);
  return text.youWon({ ...figures, assisted: record.assists.length > 0 ? 'yes' : 'no' });
}

export function fatalCellsMessage(exploded: readonly Cell[]): Message {
  return text.fatalCells({ count: exploded.length, cells: listOf(exploded.map(cellName)) });
}

export function lossMessage(exploded: readonly Cell[]): Message {
  return text.lost({ fatal: fatalCellsMessage(exploded) });
}
