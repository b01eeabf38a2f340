import type { Message } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import * as text from '@minesweeper/messages/web-scores';
import {
  deleteGameQuestion,
  figureTitle,
  SORT_KEYS,
  type Entry,
  type GameListOptions,
  type GameOrder,
  type SortKey,
} from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem } from '../forms/attempt.tsx';
import { useConfirmation } from '../forms/confirm.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { Choice } from './choice.tsx';
import { useFilters } from './filters.tsx';
import { GameTable } from './game-table.tsx';
import { changeHistory } from './history-version.ts';
import { useHistory } from './use-history.ts';

/** Picking one of these puts the lowest first, since that is the best. */
const LOWEST_FIRST: readonly SortKey[] = [
  'timeMs',
  'estimatedMs',
  'rqp',
  'qg',
  'clicks',
  'path',
  'name',
  'board',
  'id',
];

/** The archive: every stored game, sorted and filtered, a page at a time. */
export function GameList({ client }: ClientProps): VNode {
  const { filter, fields } = useFilters(client, 'list');
  const [order, setOrder] = useState<Required<GameOrder>>({ sort: 'date', descending: true });
  const [turned, setTurned] = useState({ list: '', page: 0 });
  const [confirmation, confirm] = useConfirmation();

  // Another order or filter begins at its first page.
  const list = JSON.stringify([filter, order]);
  const query: GameListOptions | undefined = filter && {
    ...order,
    filter,
    page: turned.list === list ? turned.page : 0,
    extraColumns: [
      'bbbv',
      'bbbvPerSecond',
      ...(filter.player === undefined ? (['name'] as const) : []),
    ],
  };
  const {
    value: table,
    error,
    progress,
    cancel,
  } = useHistory(query, (worker, options) => worker.gamePage(options));

  const sortBy = (sort: SortKey): void =>
    setOrder({
      sort,
      descending: sort === order.sort ? !order.descending : !LOWEST_FIRST.includes(sort),
    });
  const remove = (entry: Entry): void =>
    confirm({
      title: text.remove(),
      question: deleteGameQuestion(entry),
      goAhead: () => changeHistory(client.store.remove(entry.id)),
    });
  const turn = (label: Message, icon: string, page: number): VNode => (
    <Button
      {...{ label, icon }}
      disabled={page < 0 || page >= (table?.pages ?? 0)}
      onClick={() => setTurned({ list, page })}
    />
  );
  return (
    <>
      {fields}
      <div class="fields filled">
        <Choice
          label={archive.sortBy()}
          options={SORT_KEYS.map((key) => [key, figureTitle(key)])}
          value={order.sort}
          onChange={sortBy}
        />
        <Choice
          label={archive.order()}
          options={[
            [true, archive.highestFirst()],
            [false, archive.lowestFirst()],
          ]}
          value={order.descending}
          onChange={(descending) => setOrder({ ...order, descending })}
        />
      </div>
      <ProgressBar progress={progress} cancel={cancel} />
      <Problem error={error} />
      {table?.total === 0 && <p>{format(table.empty)}</p>}
      {table && table.total > 0 && (
        <>
          <GameTable
            client={client}
            title={archive.pageOf({ page: table.page + 1, pages: table.pages, total: table.total })}
            table={table}
            sorting={{ ...order, sortBy }}
            onDelete={remove}
          />
          <div class="actions">
            {turn(text.previous(), ICONS.back, table.page - 1)}
            {turn(text.next(), ICONS.forward, table.page + 1)}
          </div>
        </>
      )}
      {confirmation}
    </>
  );
}
