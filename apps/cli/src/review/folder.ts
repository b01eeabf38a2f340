import { plainReview, reviewGame, ReviewTotals } from '@minesweeper/coach';
import { printable } from '@minesweeper/core';
import { statsOf } from '@minesweeper/formats';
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
    // The figures are those of a single review, without the name of the file's format.
    const stats = json && { ...statsOf({ format: '', record }), format: undefined };
    await (stats
      ? printJson({ file, id: record.id, ...stats, ...plainReview(review) })
      : printLine(
          format(text.about({ subject: printable(file), sentence: review.messages.summary })),
        ));
  }
  if (json) return printJson({ folder, totals });
  const { games, won, losses, unfinished, verdicts, wrongFlags } = totals;
  const mistakes = text.folderMistakes({
    mines: verdicts['provable-mine'],
    needless: verdicts['needless-guess'],
    poor: verdicts['poor-guess'],
    flags: wrongFlags,
  });
  await printLine(
    ['', text.folderResults({ games, won, ...losses, unfinished }), mistakes]
      .map(format)
      .join('\n'),
  );
}
