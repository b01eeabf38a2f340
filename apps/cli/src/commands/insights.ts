import {
  addGames,
  emptyTally,
  gatherInsights,
  insightsOf,
  insightsPage,
  plainInsights,
  type Insights,
} from '@minesweeper/coach';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/coach-commands';
import { progress as progressText } from '@minesweeper/messages/insights';
import { playerName } from '@minesweeper/scores';
import type { Command } from 'commander';
import { playerPicked } from '../history/filter-options.ts';
import { tellUnknownName } from '../history/unknown-name.ts';
import { withStore } from '../history/with-store.ts';
import { insightsLines } from '../insights/report.ts';
import { printJson, printLine, wantsColour } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';

interface Flags {
  readonly name?: string;
  readonly json?: boolean;
}

interface Found {
  readonly insights: Insights;
  /** How many players' games were taken together. */
  readonly players: number;
}

export function define(command: Command): void {
  command
    .description(format(text.insightsHelp()))
    .argument('[paths...]', format(text.insightsPathsHelp()))
    .option('--name <name>', format(text.nameHelp()))
    .option('--json', format(text.insightsJsonHelp()))
    .action(run);
}

async function run(paths: readonly string[], { name, json }: Flags): Promise<void> {
  const progress = new ProgressLine({ logMs: 5000 });
  const work = paths.length > 0 ? fromFiles(paths, name, progress) : fromStore(name, progress);
  const { insights, players } = await work.finally(() => progress.clear());
  if (json) return printJson(plainInsights(insights));
  const page = insightsPage(insights);
  const summary = [
    ...page.summary,
    ...(players > 1 ? [text.severalPlayers({ count: players })] : []),
  ];
  const columns = process.stdout.isTTY ? process.stdout.columns : undefined;
  await printLine(
    insightsLines({ ...page, summary }, { colour: wantsColour(), columns }).join('\n'),
  );
}

function fromStore(name: string | undefined, progress: ProgressLine): Promise<Found> {
  const onProgress = (done: number, total: number): void =>
    progress.show(() => format(progressText({ done, total })));
  return withStore(async (store) => {
    const player = await playerPicked(store, name);
    const insights = await gatherInsights(store, { addGames, player, onProgress });
    const everyone = player === undefined ? await store.players() : [];
    return { insights, players: everyone.filter(({ games }) => games > 0).length };
  });
}

async function fromFiles(
  paths: readonly string[],
  name: string | undefined,
  progress: ProgressLine,
): Promise<Found> {
  // Loaded only here, since the readers of replays and zips would double the time of a quick run.
  const { firstSightings, gamesIn } = await import('../replays/games-in.ts');
  const player = name === undefined ? undefined : playerName(name);
  const tally = emptyTally();
  const players = new Set<string>();
  const isNew = firstSightings();
  for await (const { file, record } of gamesIn(paths, progress)) {
    const owner = playerName(record.player);
    players.add(owner);
    if ((player !== undefined && owner !== player) || !isNew(record)) continue;
    addGames(tally, [record], file);
  }
  if (player !== undefined && !players.has(player)) tellUnknownName(player, [...players].sort());
  return { insights: insightsOf(tally), players: player === undefined ? players.size : 1 };
}
