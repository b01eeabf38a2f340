import type { Message } from '@minesweeper/messages';
import { saveReplay } from '@minesweeper/messages/archive';
import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/web-scores';
import type { Column, Entry, GameOrder, GameTable as Table, SortKey } from '@minesweeper/scores';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useAttempt } from '../forms/attempt.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { reviewStored, storedGame } from './stored-game.ts';

interface GameTableProps extends ClientProps {
  readonly title: Message;
  readonly table: Table;
  /** With it, each column's heading is a button that sorts by it. */
  readonly sorting?: Required<GameOrder> & { readonly sortBy: (key: SortKey) => void };
  /** With it, each game has buttons that save it as a replay and delete it. */
  readonly onDelete?: (entry: Entry) => void;
}

/** Stored games, each with a way to its review. */
export function GameTable({ client, title, table, sorting, onDelete }: GameTableProps): VNode {
  const { columns, rows } = table;
  const [error, attempt] = useAttempt();
  const save = async (id: string): Promise<void> =>
    client.panels.open('replay', { record: await storedGame(client, id) });
  const looks = columns.map(
    ({ align, sort = 'board' }) =>
      `${align} column-${sort}${sort === sorting?.sort ? ' sorted' : ''}`,
  );
  const heading = ({ title, sort }: Column, i: number): VNode => {
    const direction = sorting?.descending ? 'descending' : 'ascending';
    return (
      <th class={looks[i]} aria-sort={sort && sort === sorting?.sort ? direction : undefined}>
        {sorting && sort ? (
          <Button label={title} look="quiet" onClick={() => sorting.sortBy(sort)} />
        ) : (
          format(title)
        )}
      </th>
    );
  };
  return (
    <div class={sorting ? 'game-table archive' : 'game-table'}>
      <h3>{format(title)}</h3>
      <Problem error={error} />
      <table aria-label={format(title)}>
        <thead>
          <tr>
            {columns.map(heading)}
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
                  look={onDelete ? 'quiet compact' : 'quiet'}
                  icon={ICONS.review}
                  onClick={() => attempt(() => reviewStored(client, entry.id))}
                />
                {onDelete && (
                  <>
                    <Button
                      label={saveReplay()}
                      look="quiet compact"
                      icon={ICONS.save}
                      onClick={() => attempt(() => save(entry.id))}
                    />
                    <Button
                      label={text.remove()}
                      look="quiet compact"
                      icon={ICONS.remove}
                      onClick={() => onDelete(entry)}
                    />
                  </>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
