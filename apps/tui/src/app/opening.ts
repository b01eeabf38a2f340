import type { GameRecord } from '@minesweeper/core';
import type { Bot, DuelOptions } from '@minesweeper/old-play';
import type { App } from './app.ts';

/** What to open onto, in place of a new game. */
export interface Opening {
  /** `asked` says so when there is nothing to resume; `quietly` does not. */
  readonly resume?: 'asked' | 'quietly';
  readonly duel?: DuelOptions;
  readonly bot?: Bot;
  readonly replay?: GameRecord;
}

/** Starts the App so that its first frame is already the right one. */
export async function begin(app: App, { resume, duel, bot, replay }: Opening): Promise<void> {
  const { session } = app;
  if (resume && !(await session.resume()) && resume === 'asked')
    session.table.notices.say('There is no unfinished game, so this is a new one.');
  if (replay) app.review(replay, 'Replay');
  if (bot) await session.watch(bot);
  // Drawing a duel's boards can take long enough to need a progress bar, so it is not awaited.
  if (duel) session.table.inBackground(session.startDuel(duel));
  app.start();
}
