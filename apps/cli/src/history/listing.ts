// The `scores` commands that only read.
import { MinesweeperError } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import * as archiveText from '@minesweeper/messages/archive';
import { tooLarge } from '@minesweeper/messages/rules';
import { noGames, statisticsOf } from '@minesweeper/messages/scores';
import * as text from '@minesweeper/messages/scores-command';
import {
  chartsOf,
  gamePage,
  playerTitle,
  scoresOf,
  type Figure,
  type SortKey,
} from '@minesweeper/scores';
import {
  alignColumns,
  chartLines,
  scoreLines,
  tableLines,
  type ScoreLine,
} from '@minesweeper/scores/text';
import type { Store } from '@minesweeper/storage';
import { printJson, printLine, wantsColour } from '../shell/output.ts';
import { currentPlayer, filterOf, playerPicked, type FilterFlags } from './filter-options.ts';
import { chartsJson, gameJson, nameOf, scoresJson } from './json.ts';

export interface ListFlags extends FilterFlags {
  readonly json?: boolean;
  readonly page: number;
  readonly sort?: SortKey;
  readonly reverse?: boolean;
  readonly trend?: Figure;
  readonly ascii?: boolean;
}

const BLANK: ScoreLine = { text: '', kind: 'text' };

export async function showScores(store: Store, { name, json }: ListFlags): Promise<void> {
  const asked = await playerPicked(store, name);
  const summary = await store.summary(asked);
  if (json) return printJson(scoresJson(scoresOf(summary)));
  const player = asked ?? (await currentPlayer(store));
  const scores = scoresOf(await store.summary(player), { everyone: summary });
  const hasOthers = scores.all.played < scoresOf(summary).all.played;
  await printLines([
    ...(hasOthers ? [lineOf(statisticsOf({ name: playerTitle(player) }), 'title')] : []),
    ...scoreLines(scores),
    ...(hasOthers ? [BLANK, lineOf(text.otherPlayers())] : []),
  ]);
}

export async function listGames(store: Store, flags: ListFlags): Promise<void> {
  const { page, sort, reverse = false, json } = flags;
  const shown = await gamePage(store, {
    filter: await filterOf(store, flags),
    sort,
    descending: sort ? reverse : !reverse,
    page: page - 1,
    extraColumns: ['name', 'id'],
  });
  if (json) {
    // A script that counts upwards ends at the first page with no lines.
    if (shown.page === page - 1)
      for (const { entry } of shown.rows) await printJson(gameJson(entry));
    return;
  }
  if (shown.total === 0) return printLines([lineOf(shown.empty)]);
  if (page > shown.pages)
    throw new MinesweeperError('bad-option', tooLarge({ what: text.thePage(), most: shown.pages }));
  const hasNames = sort === 'name' || new Set(shown.rows.map(({ entry }) => entry.player)).size > 1;
  const isShown = (_: unknown, i: number): boolean => hasNames || shown.columns[i].sort !== 'name';
  const table = {
    columns: shown.columns.filter(isShown),
    rows: shown.rows.map(({ entry, cells }) => ({ entry, cells: cells.filter(isShown) })),
  };
  const footer = text.page({ page: shown.page + 1, pages: shown.pages });
  await printLines([
    ...tableLines(table, { width: process.stdout.columns || Infinity }),
    ...(shown.pages > 1 ? [BLANK, lineOf(footer)] : []),
  ]);
}

export async function showCharts(store: Store, flags: ListFlags): Promise<void> {
  const { trend, json, ascii } = flags;
  const filter = await filterOf(store, flags);
  const player = filter.player ?? (await currentPlayer(store));
  const boards = await chartsOf(store, { filter: { ...filter, player }, trend });
  if (json) {
    for (const board of boards) await printJson({ name: nameOf(player), ...chartsJson(board) });
    return;
  }
  const width = Math.min(process.stdout.columns || 80, 100) - 1;
  const heading = player
    ? [lineOf(statisticsOf({ name: playerTitle(player) }), 'title'), BLANK]
    : [];
  // Imported replays keep the name in their files, which is often not the one in use here.
  const hasOthers =
    boards.length === 0 &&
    (await store.players()).some(({ name, games }) => name !== player && games > 0);
  await printLines([
    ...heading,
    ...chartLines(boards, { width, ascii }),
    ...(hasOthers ? [BLANK, lineOf(text.otherPlayers())] : []),
  ]);
}

export async function listPlayers(store: Store, { json }: ListFlags): Promise<void> {
  const players = await store.players();
  if (json) {
    for (const { name, games } of players) await printJson({ name: nameOf(name), games });
    return;
  }
  if (players.length === 0) return printLines([lineOf(noGames())]);
  const rows = [
    [archiveText.name(), archiveText.games()],
    ...players.map(({ name, games }) => [playerTitle(name), games]),
  ];
  const layout = { align: 'lr', flexible: 0, width: Infinity };
  const lines = alignColumns(
    rows.map((row) => row.map((cell) => format(cell))),
    layout,
  );
  await printLines(lines.map((one, i) => ({ text: one, kind: i === 0 ? 'heading' : 'text' })));
}

function lineOf(message: Message, kind: ScoreLine['kind'] = 'text'): ScoreLine {
  return { text: format(message), kind };
}

function printLines(lines: readonly ScoreLine[]): Promise<void> {
  const styled = ({ text, kind }: ScoreLine): string =>
    kind === 'text' || !wantsColour() ? text : `\x1b[${kind === 'title' ? 1 : 2}m${text}\x1b[0m`;
  return printLine(lines.map(styled).join('\n'));
}
