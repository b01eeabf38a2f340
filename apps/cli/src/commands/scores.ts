import { parseCount } from '@minesweeper/core';
import { gamePage, scoreLines, scoresOf, type ScoreLine } from '@minesweeper/old-play/scores';
import type { Command } from 'commander';
import { gameJson, gameListLines, scoresJson } from '../history/listing.ts';
import { withStore } from '../history/with-store.ts';
import { printJson, printLine, wantsColour } from '../shell/output.ts';

export function define(command: Command): void {
  command
    .description('high scores and statistics')
    .option('--json', 'print one JSON object')
    .action(showScores);
  command
    .command('games')
    .description('list the stored games, newest first')
    .option('--page <n>', 'which twenty', (text) => parseCount('The page', text), 1)
    .option('--json', 'print one JSON object for each game')
    .action((_, games: Command) => listGames(games.optsWithGlobals()));
  command
    .command('export')
    .description('write the whole history to a file')
    .argument('<file>', 'the file to write; - is stdout')
    .option('--csv', 'write figures for a spreadsheet (the default for a .csv file)')
    .action(async (file: string, { csv }: { csv?: boolean }) => {
      const { exportTo } = await import('../history/transfer.ts');
      await withStore((store) => exportTo(store, file, csv ?? /\.csv$/i.test(file)));
    });
  command
    .command('import')
    .description('add games to the history; those it has already are passed over')
    .argument('<paths...>', 'history files, replays and folders of them; - is stdin')
    .action(async (paths: string[]) => {
      const { importFrom } = await import('../history/transfer.ts');
      await withStore((store) => importFrom(store, paths));
    });
}

async function showScores({ json }: { json?: boolean }): Promise<void> {
  const scores = scoresOf(await withStore((store) => store.summary()));
  await (json ? printJson(scoresJson(scores)) : printLines(scoreLines(scores)));
}

async function listGames({ page, json }: { page: number; json?: boolean }): Promise<void> {
  const shown = await withStore((store) => gamePage(store, page - 1));
  if (!json) return printLines(gameListLines(shown));
  // The table shows the nearest page, but a script that counts upwards needs an end.
  if (shown.page === page - 1) for (const game of shown.games) await printJson(gameJson(game));
}

function printLines(lines: readonly ScoreLine[]): Promise<void> {
  const styled = ({ text, kind }: ScoreLine): string =>
    kind === 'text' || !wantsColour() ? text : `\x1b[${kind === 'title' ? 1 : 2}m${text}\x1b[0m`;
  return printLine(lines.map(styled).join('\n'));
}
