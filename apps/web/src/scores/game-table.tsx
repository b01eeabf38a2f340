import { reasonToWait } from '@minesweeper/old-play';
import { GAME_COLUMNS, gamePage } from '@minesweeper/old-play/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem, useAttempt, useLoaded } from '../forms/attempt.tsx';
import type { PanelProps } from '../panels/dialog.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { withStore } from './stored.ts';

interface GameTableProps extends PanelProps {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly id: string; readonly cells: readonly string[] }[];
}

/** Stored games, each with a way to its review. */
export function GameTable({ client, screen, title, columns, rows }: GameTableProps): VNode {
  const [error, attempt] = useAttempt();
  const review = async (id: string): Promise<void> => {
    const reason = reasonToWait(client.session.table);
    if (reason) throw new Error(reason);
    const record = await withStore(client, (store) => store.find(id));
    if (!record) throw new Error('That game cannot be read from this browser’s storage.');
    await client.show({ name: 'review', record, back: screen });
  };
  return (
    <div class="game-table">
      <h3>{title}</h3>
      <Problem error={error} />
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th data-column={column}>{column}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, cells }) => (
            <tr>
              {cells.map((cell, i) => (
                <td data-column={columns[i]}>{cell}</td>
              ))}
              <td>
                <Button
                  label="Review"
                  look="quiet"
                  icon={ICONS.review}
                  onClick={() => attempt(() => review(id))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The whole history, a page at a time. */
export function GameList(props: PanelProps): VNode {
  const [wanted, setWanted] = useState(0);
  const { value } = useLoaded(
    () => withStore(props.client, (store) => gamePage(store, wanted)),
    [wanted],
  );
  if (!value?.games.length) return <p>{value && 'Finished games are listed here, to review.'}</p>;
  const { games, page, pages } = value;
  const turn = (label: string, icon: string, to: number): VNode => (
    <Button {...{ label, icon }} disabled={to < 0 || to >= pages} onClick={() => setWanted(to)} />
  );
  return (
    <>
      <GameTable
        {...props}
        title={`Page ${page + 1} of ${pages}`}
        columns={GAME_COLUMNS}
        rows={games}
      />
      <div class="actions">
        {turn('Newer', ICONS.back, page - 1)}
        {turn('Older', ICONS.forward, page + 1)}
      </div>
    </>
  );
}
