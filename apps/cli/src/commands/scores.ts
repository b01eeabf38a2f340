import { format } from '@minesweeper/messages';
import { forceHelp } from '@minesweeper/messages/files';
import * as text from '@minesweeper/messages/scores-command';
import { FIGURES, SORT_KEYS } from '@minesweeper/scores';
import type { Store } from '@minesweeper/storage';
import { Option, type Command } from 'commander';
import {
  assignGame,
  deleteGame,
  deletePlayer,
  renamePlayer,
  type EditFlags,
} from '../history/editing.ts';
import { addFilterOptions } from '../history/filter-options.ts';
import {
  listGames,
  listPlayers,
  showCharts,
  showScores,
  type ListFlags,
} from '../history/listing.ts';
import type { ExportFlags } from '../history/transfer.ts';
import { withStore } from '../history/with-store.ts';
import { countArgument } from '../shell/board-options.ts';

export function define(command: Command): void {
  command
    .description(format(text.scoresHelp()))
    .option('--name <name>', format(text.nameHelp()))
    .option('--json', format(text.jsonHelp()))
    .action(listing(showScores));
  defineLists(command);
  defineTransfers(command);
  defineEdits(command);
}

function defineLists(scores: Command): void {
  const jsonHelp = format(text.jsonLinesHelp());
  addFilterOptions(scores.command('games').description(format(text.gamesHelp())))
    .addOption(
      new Option('--result <result>', format(text.resultHelp())).choices([
        'won',
        'lost',
        'given-up',
      ]),
    )
    .addOption(new Option('--sort <key>', format(text.sortHelp())).choices(SORT_KEYS))
    .option('--reverse', format(text.reverseHelp()))
    .option('--page <n>', format(text.pageHelp()), countArgument(text.thePage(), 1), 1)
    .option('--json', jsonHelp)
    .action(listing(listGames));
  addFilterOptions(scores.command('charts').description(format(text.chartsHelp())))
    .addOption(
      new Option('--trend <figure>', format(text.trendHelp())).choices(FIGURES).default('timeMs'),
    )
    .option('--ascii', format(text.asciiHelp()))
    .option('--json', jsonHelp)
    .action(listing(showCharts));
  scores
    .command('players')
    .description(format(text.playersHelp()))
    .option('--json', jsonHelp)
    .action(listing(listPlayers));
}

function defineTransfers(scores: Command): void {
  scores
    .command('export')
    .description(format(text.exportHelp()))
    .argument('<file>', format(text.exportFileHelp()))
    .option('--csv', format(text.csvHelp()))
    .option('--force', format(forceHelp()))
    .action(async (file: string, flags: ExportFlags) => {
      const { exportTo } = await import('../history/transfer.ts');
      await withStore((store) => exportTo(store, file, flags));
    });
  scores
    .command('import')
    .description(format(text.importHelp()))
    .argument('<paths...>', format(text.importPathsHelp()))
    .option('--name <name>', format(text.importNameHelp()))
    .action(async (paths: string[], _, command: Command) => {
      const { importFrom } = await import('../history/transfer.ts');
      const { name } = command.optsWithGlobals<{ name?: string }>();
      await withStore((store) => importFrom(store, paths, name));
    });
}

function defineEdits(scores: Command): void {
  const yesHelp = format(text.yesHelp());
  scores
    .command('assign <id> <name>')
    .description(format(text.assignHelp()))
    .action((id: string, name: string) => withStore((store) => assignGame(store, id, name)));
  scores
    .command('rename <name> <new-name>')
    .description(format(text.renameHelp()))
    .option('--yes', yesHelp)
    .action((from: string, to: string, flags: EditFlags) =>
      withStore((store) => renamePlayer(store, from, to, flags)),
    );
  scores
    .command('delete <id>')
    .description(format(text.deleteHelp()))
    .option('--yes', yesHelp)
    .action((id: string, flags: EditFlags) => withStore((store) => deleteGame(store, id, flags)));
  scores
    .command('delete-player <name>')
    .description(format(text.deletePlayerHelp()))
    .option('--yes', yesHelp)
    .action((name: string, flags: EditFlags) =>
      withStore((store) => deletePlayer(store, name, flags)),
    );
}

/** `--json` and `--name` may stand before the subcommand or after it. */
function listing(
  list: (store: Store, flags: ListFlags) => Promise<void>,
): (flags: unknown, command: Command) => Promise<void> {
  return (_, command) => withStore((store) => list(store, command.optsWithGlobals()));
}
