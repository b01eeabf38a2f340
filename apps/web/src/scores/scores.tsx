import { joined, type Message } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import { statisticsOf } from '@minesweeper/messages/scores';
import { players } from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-scores';
import { oddsText, playerTitle, scoresOf, type BoardScores } from '@minesweeper/scores';
import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { Segments, Select } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';
import { Copyable } from '../widgets/copyable.tsx';
import { Facts } from '../widgets/facts.tsx';
import { ICONS } from '../widgets/icons.ts';
import { Chart } from './chart.tsx';
import { Charts } from './charts.tsx';
import { GameList } from './game-list.tsx';
import { GameTable } from './game-table.tsx';
import { historyVersion } from './history-version.ts';
import './scores.css';
import { Transfer, type TransferProps } from './transfer.tsx';

const TABS: readonly { title: () => Message; Tab: FunctionComponent<TransferProps> }[] = [
  { title: text.records, Tab: Records },
  { title: archive.games, Tab: GameList },
  { title: archive.charts, Tab: Charts },
  { title: text.transfer, Tab: Transfer },
];

/** `files` are those to import at once. */
export default function Scores({ client, files }: TransferProps): VNode {
  const [{ Tab }, setTab] = useState({ Tab: files ? Transfer : TABS[0].Tab });
  return (
    <>
      <div class="score-tabs">
        <Segments
          label={text.show()}
          options={TABS.map(({ title, Tab }) => [Tab, title()])}
          value={Tab}
          onChange={(Tab) => setTab({ Tab })}
        />
      </div>
      {Tab === Records && (
        <div class="whose">
          <h3>{format(statisticsOf({ name: playerTitle(client.state.player) }))}</h3>
          <Button
            label={players()}
            icon={ICONS.players}
            onClick={() => client.panels.open('players')}
          />
        </div>
      )}
      <Tab client={client} files={files} showGames={() => setTab({ Tab: GameList })} />
    </>
  );
}

function Records({ client }: ClientProps): VNode {
  const { store } = client;
  const { player, notices } = client.state;
  // The notices change when a game that has just ended is in the history.
  const { value: scores, error } = useLoaded(
    async () => scoresOf(await store.summary(player), { everyone: await store.summary() }),
    [player, notices, historyVersion.value],
  );
  const [key, setKey] = useState('');
  if (!scores) return <Problem error={error} />;
  const { boards, daily, tableRule } = scores;
  const board = boards.find((one) => one.key === key) ?? boards.at(0);
  return (
    <>
      <p class="summary">{format(joined(scores.text))}</p>
      {board && (
        <>
          <Select
            label={archive.board()}
            options={boards.map((one) => [one.key, one.title])}
            value={board.key}
            onChange={setKey}
          />
          <BoardRecords client={client} board={board} />
        </>
      )}
      {tableRule && <small>{format(tableRule)}</small>}
      {daily && <p>{format(daily.text)}</p>}
      {daily?.shareLine && <Copyable label={text.todaysDaily()} text={format(daily.shareLine)} />}
    </>
  );
}

function BoardRecords({ client, board }: ClientProps & { board: BoardScores }): VNode {
  return (
    <>
      <Facts
        facts={[
          { name: text.played(), value: board.won + board.lost },
          { name: text.won(), value: board.won },
          { name: text.winRate(), value: `${oddsText(board.winRate)}%` },
          { name: text.streak(), value: board.streak },
          { name: text.bestStreak(), value: board.bestStreak },
        ]}
      />
      {board.progress && <Chart chart={board.progress} />}
      {board.tables.map((table) => (
        <GameTable client={client} title={table.title} table={table} />
      ))}
    </>
  );
}
