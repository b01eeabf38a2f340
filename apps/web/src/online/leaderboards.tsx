import * as text from '@minesweeper/messages/online';
import * as titles from '@minesweeper/messages/online-titles';
import { FIRST_LEADERBOARD, leaderboardPage, leaderboardSwitches } from '@minesweeper/play/online';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { format } from '../client/language.ts';
import { Problem, useAttempt, useLoaded } from '../forms/attempt.tsx';
import { Select } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import './leaderboards.css';
import { withServer, type ServerProps } from './with-server.tsx';

function Leaderboards({ client, server }: ServerProps): VNode {
  const [choice, setChoice] = useState(FIRST_LEADERBOARD);
  const [error, attempt] = useAttempt();
  const loaded = useLoaded(() => leaderboardPage(server, choice), [choice]);
  const { head = [], rows, earlier, later } = loaded.value ?? {};
  const replay = async (game: string): Promise<void> =>
    client.attempt({ type: 'review', record: await server.record(game) });
  return (
    <div class="stack leaderboards">
      <div class="switches">
        {leaderboardSwitches(choice).map(({ label, options }) => (
          <Select
            key={label.id}
            label={label}
            options={options.map((option, index) => [`${index}`, option.label])}
            value={`${options.findIndex(({ isOn }) => isOn)}`}
            onChange={(index) => setChoice(options[Number(index)].choice)}
          />
        ))}
      </div>
      <Problem error={error ?? loaded.error} />
      {rows?.length === 0 && <p>{format(text.nobodyYet())}</p>}
      {rows && rows.length > 0 && (
        <table aria-label={format(titles.leaderboards())}>
          <thead>
            <tr>
              {head.map((title) => (
                <th>{format(title)}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ cells, name, game }) => (
              <tr>
                {cells.map((cell) => (
                  <td>{format(cell)}</td>
                ))}
                <td>
                  {game && (
                    <Button
                      label={text.replayOf({ name })}
                      look="quiet compact"
                      icon={ICONS.review}
                      onClick={() => attempt(() => replay(game))}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="actions">
        {earlier && <Button label={text.earlierPage()} onClick={() => setChoice(earlier)} />}
        {later && <Button label={text.laterPage()} onClick={() => setChoice(later)} />}
      </div>
    </div>
  );
}

export default withServer(Leaderboards);
