// What a player is told about a game that has just joined the history.
import { define, type List, type Message } from '../message.ts';

export const highScore = define<{ rank: number; by: string; board: Message }>(
  /*i18n*/ {
    id: 'standing.highScore',
    message:
      '{by, select, time {High score: #{rank} by time on {board}.} other {High score: #{rank} by clicks on {board}.}}',
  },
);
export const firstRecord = define<{ by: string; board: Message }>(
  /*i18n*/ {
    id: 'standing.firstRecord',
    message:
      '{by, select, time {New record: #1 by time on {board}.} other {New record: #1 by clicks on {board}.}}',
  },
);
export const newRecord = define<{ by: string; board: Message; was: Message }>(
  /*i18n*/ {
    id: 'standing.newRecord',
    message:
      '{by, select, time {New record: #1 by time on {board} (was {was}).} other {New record: #1 by clicks on {board} (was {was}).}}',
  },
);
export const oneClick = define(
  /*i18n*/ {
    id: 'standing.oneClick',
    message: 'One click clears this board, so the win counts but sets no record.',
  },
);
export const dailyStreak = define<{ days: number }>(
  /*i18n*/ {
    id: 'standing.dailyStreak',
    message:
      '{days, plural, =0 {A daily streak can begin tomorrow. To share:} one {Your daily streak is {days} day. To share:} other {Your daily streak is {days} days. To share:}}',
  },
);
export const share = define<{ date: string; result: List }>(
  /*i18n*/ { id: 'standing.share', message: 'Minesweeper daily {date}: {result}' },
);
export const shareWon = define<{ time: Message; clicks: Message }>(
  /*i18n*/ { id: 'standing.shareWon', message: 'won in {time}, {clicks}' },
);
export const shareLost = define<{ percent: number; time: Message }>(
  /*i18n*/ { id: 'standing.shareLost', message: '{percent}% of its 3BV in {time}' },
);
export const shareAssisted = define(
  /*i18n*/ { id: 'standing.shareAssisted', message: 'with help' },
);
export const shareStreak = define<{ days: number }>(
  /*i18n*/ { id: 'standing.shareStreak', message: 'streak {days}' },
);
