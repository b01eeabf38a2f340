import { MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/web-scores';
import {
  deleteGameQuestion,
  gamePage,
  type Entry,
  type GameTable as Table,
} from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useAttempt, useLoaded } from '../forms/attempt.tsx';
import { useConfirmation } from '../forms/confirm.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { changeHistory, historyVersion } from './history-version.ts';

interface GameTableProps extends ClientProps {
  readonly title: Message;
  readonly table: Table;
  /** With it, each game has a button that deletes it. */
  readonly onDelete?: (entry: Entry) => void;
}

/** Stored games, each with a way to its review. */
export function GameTable({ client, title, table, onDelete }: GameTableProps): VNode {
  const { columns, rows } = table;
  const [error, attempt] = useAttempt();
  const review = async (id: string): Promise<void> => {
    const record = await client.store.find(id);
    if (!record) throw new MinesweeperError('storage', text.gameMissing());
    await client.attempt({ type: 'review', record });
  };
  const looks = columns.map(({ align, sort = 'board' }) => `${align} column-${sort}`);
  return (
    <div class="game-table">
      <h3>{format(title)}</h3>
      <Problem error={error} />
      <table aria-label={format(title)}>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th class={looks[i]}>{format(column.title)}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ entry, cells }) => (
            <tr key={entry.id}>
              {cells.map((cell, i) => (
                <td class={looks[i]}>{format(cell)}</td>
              ))}
              <td>
                <Button
                  label={controls.review()}
                  look="quiet"
                  icon={ICONS.review}
                  onClick={() => attempt(() => review(entry.id))}
                />
                {onDelete && (
                  <Button
                    label={text.remove()}
                    look="quiet compact"
                    icon={ICONS.remove}
                    onClick={() => onDelete(entry)}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The current player's games, a page at a time. */
export function GameList({ client }: ClientProps): VNode {
  const { store } = client;
  const { player } = client.state;
  const [wanted, setWanted] = useState(0);
  const [confirmation, confirm] = useConfirmation();
  const { value: table, error } = useLoaded(
    () => gamePage(store, { filter: { player }, page: wanted }),
    [player, wanted, historyVersion.value],
  );
  if (!table) return <Problem error={error} />;
  const { page, pages } = table;
  if (table.total === 0) return <p>{format(table.empty)}</p>;
  const remove = (entry: Entry): void =>
    confirm({
      title: text.remove(),
      question: deleteGameQuestion(entry),
      goAhead: () => changeHistory(store.remove(entry.id)),
    });
  const turn = (label: Message, icon: string, to: number): VNode => (
    <Button {...{ label, icon }} disabled={to < 0 || to >= pages} onClick={() => setWanted(to)} />
  );
  return (
    <>
      <GameTable
        client={client}
        title={text.page({ page: page + 1, pages })}
        table={table}
        onDelete={remove}
      />
      <div class="actions">
        {turn(text.newer(), ICONS.back, page - 1)}
        {turn(text.older(), ICONS.forward, page + 1)}
      </div>
      {confirmation}
    </>
  );
}
