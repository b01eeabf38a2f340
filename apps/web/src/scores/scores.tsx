import { oddsText } from '@minesweeper/old-play';
import { SCORE_COLUMNS, TABLE_RULE, type Scores as AllScores } from '@minesweeper/old-play/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { Copyable } from '../forms/copyable.tsx';
import { Segments, Select } from '../forms/fields.tsx';
import type { PanelProps } from '../panels/dialog.tsx';
import { NameField } from '../panels/settings.tsx';
import { Facts } from '../widgets/facts.tsx';
import { Chart } from './chart.tsx';
import { GameList, GameTable } from './game-table.tsx';
import { loadScores } from './stored.ts';
import { Transfer } from './transfer.tsx';

const TABS = ['Records', 'Games', 'Export, import'];

export function Scores({ client, screen }: PanelProps): VNode {
  const [tab, setTab] = useState(screen.tab ?? (screen.files ? TABS[2] : TABS[0]));
  const { value: scores, error } = useLoaded(() => loadScores(client), [tab]);
  // A review that is opened from here comes back to this tab.
  const props = { client, screen: { name: screen.name, tab } };
  return (
    <>
      <Segments
        label="Show"
        options={TABS.map((name) => [name, name])}
        value={tab}
        onChange={setTab}
      />
      <Problem error={error} />
      {tab === TABS[0] && scores && <Records {...props} scores={scores} />}
      {tab === TABS[1] && <GameList {...props} />}
      <div class="stack" hidden={tab !== TABS[2]}>
        <Transfer client={client} screen={screen} />
      </div>
    </>
  );
}

function Records({ scores, ...props }: PanelProps & { scores: AllScores }): VNode {
  const { boards, daily } = scores;
  const [key, setKey] = useState(boards.at(0)?.key ?? '');
  const board = boards.find((one) => one.key === key) ?? boards.at(0);
  return (
    <>
      <p class="summary">{scores.text}</p>
      {board && (
        <>
          <Select
            label="Board"
            options={boards.map((one) => [one.key, one.title])}
            value={board.key}
            onChange={setKey}
          />
          <Facts
            facts={{
              Played: board.played,
              Won: board.won,
              'Win rate': `${oddsText(board.winRate)}%`,
              Streak: board.streak,
              'Best streak': board.bestStreak,
            }}
          />
          {board.progress && <Chart chart={board.progress} />}
          {board.tables.map(({ title, rows }) => (
            <GameTable {...props} title={title} columns={SCORE_COLUMNS} rows={rows} />
          ))}
        </>
      )}
      <small>{TABLE_RULE}</small>
      {daily && <p>{daily.text}</p>}
      {daily?.shareLine && <Copyable label="Today’s daily board" text={daily.shareLine} />}
      <NameField client={props.client} />
    </>
  );
}
