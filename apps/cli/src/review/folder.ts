import { plainReview, reviewGame, ReviewTotals } from '@minesweeper/coach';
import { figuresOf, printable } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/coach-commands';
import { gamesIn } from '../replays/games-in.ts';
import { printJson, printLine } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';

/** Prints a line for each game in a folder, and then their sums. */
export async function reviewFolder(folder: string, json: boolean): Promise<void> {
  const progress = new ProgressLine({ logMs: 5000 });
  const totals = new ReviewTotals();
  for await (const { file, record } of gamesIn([folder], progress)) {
    const review = reviewGame(record);
    totals.add(record, review);
    progress.makeWayForOutput();
    const { id, outcome, player = null } = record;
    await (json
      ? printJson({ file, id, player, won: outcome === 'won', ...figuresOf(record), ...plainReview(review) })
      : printLine(format(text.about({ subject: printable(file), sentence: review.messages.summary }))));
  }
  if (json) return printJson({ folder, totals });
  const { games, won, losses, unfinished, verdicts, wrongFlags } = totals;
  const mistakes = text.folderMistakes({
    mines: verdicts['provable-mine'],
    needless: verdicts['needless-guess'],
    poor: verdicts['poor-guess'],
    flags: wrongFlags,
  });
  await printLine(['', text.folderResults({ games, won, ...losses, unfinished }), mistakes].map(format).join('\n'));
}
