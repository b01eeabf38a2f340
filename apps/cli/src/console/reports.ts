import type { Session } from '@minesweeper/old-play';
import { scoreLines, scoresOf } from '@minesweeper/old-play/scores';
import type { ConsolePlayer } from './console-player.ts';
import { reviewLines } from './review-lines.ts';

/** Prints something on request. A review gives back the way to try again from its position. */
type Report = (
  session: Session,
  player: ConsolePlayer,
) => Promise<(() => Promise<void>) | undefined>;

export const REPORTS: Readonly<Record<'review' | 'scores' | 'code', Report>> = {
  async review(session, player) {
    const record = await session.gameToReview();
    const { work, notices } = session.table;
    const review =
      record &&
      (await work
        .ask('Reviewing', 'review', record)
        .catch((error: unknown) => notices.fail(error)));
    if (!review) return undefined;
    const { lines, turningPoint } = reviewLines(record, review, player.screen);
    player.print(...lines, '');
    return turningPoint === undefined ? undefined : () => session.tryAgain(record, turningPoint);
  },

  async scores(session, player) {
    const summary = await session.table.keeper.use((store) => store.summary());
    if (summary) player.print(...scoreLines(scoresOf(summary)).map(({ text }) => text), '');
    return undefined;
  },

  async code(session, player) {
    const share = await session.share();
    if (share)
      player.print(`Code: ${share.code}`, 'Play it with --code, or with ?code= on the web.', '');
    return undefined;
  },
};
