import type { Message } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import { outcome as outcomeName } from '@minesweeper/messages/scores';
import { noFlag } from '@minesweeper/messages/speed';
import * as text from '@minesweeper/messages/web-scores';
import { betweenDays, boardsIn, type GameFilter } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useLoaded } from '../forms/attempt.tsx';
import { Field } from '../forms/field.tsx';
import { Button } from '../widgets/button.tsx';
import { Choice } from './choice.tsx';
import { historyVersion } from './history-version.ts';
import { PlayerSelect, usePlayerChoice } from './player-choice.tsx';

/** The days are as a date field gives them: `2027-01-31`, or empty. */
type Picked = Pick<GameFilter, 'board' | 'outcome' | 'noFlag'> & { since?: string; until?: string };

interface Filters {
  /** Undefined until it is known whose games to begin with. */
  readonly filter: GameFilter | undefined;
  readonly fields: VNode;
  /** For charts it is not among the fields, since those may be folded away. */
  readonly playerField: VNode;
}

/** Which games to list or to chart. Charts are of wins, one board at a time, so they need fewer fields. */
export function useFilters(client: Client, use: 'list' | 'charts'): Filters {
  const isList = use === 'list';
  const choice = usePlayerChoice(client, isList ? 'everyone' : undefined);
  const [picked, setPicked] = useState<Picked>({});
  const [startsOpen] = useState(() => isList && matchMedia('(width >= 34rem)').matches);
  const { value: boards = [] } = useLoaded(
    async () => (isList ? boardsIn(await client.store.summary()) : []),
    [historyVersion.value],
  );
  const { since, until, ...rest } = picked;
  const days = [since, until].map((day) => (day ? new Date(`${day}T00:00`) : undefined));
  const filter = { ...rest, ...betweenDays(...days), player: choice.player };
  const inFields = Object.values({ ...filter, ...(!isList && { player: undefined }) });
  const count = inFields.filter((value) => value !== undefined).length;
  const playerField = <PlayerSelect choice={choice} />;

  const among = <Key extends keyof Picked>(
    key: Key,
    label: Message,
    options: readonly (readonly [Picked[Key], Message])[],
  ): VNode => (
    <Choice
      label={label}
      options={[[undefined, archive.all()], ...options]}
      value={picked[key]}
      onChange={(value) => setPicked({ ...picked, [key]: value })}
    />
  );
  const day = (key: 'since' | 'until'): VNode => (
    <Field label={archive[key]()}>
      <input
        type="date"
        max="9999-12-31"
        value={picked[key] ?? ''}
        onChange={({ currentTarget }) => setPicked({ ...picked, [key]: currentTarget.value })}
      />
    </Field>
  );
  const outcomes = (['won', 'lost', 'unfinished'] as const).map(
    (outcome) => [outcome, outcomeName({ outcome })] as const,
  );
  const clear = (): void => {
    setPicked({});
    if (isList) choice.choose(undefined);
  };
  const fields = (
    <details class="filters" open={startsOpen}>
      <summary>{format(text.filters({ count }))}</summary>
      <div class="fields">
        {isList && playerField}
        {isList && among('board', archive.board(), boards)}
        {isList && among('outcome', archive.result(), outcomes)}
        {among('noFlag', archive.flagging(), [
          [false, archive.withFlags()],
          [true, noFlag()],
        ])}
        {day('since')}
        {day('until')}
        <Button label={text.clearFilters()} look="quiet" disabled={count === 0} onClick={clear} />
      </div>
    </details>
  );
  return { filter: choice.isReady ? filter : undefined, fields, playerField };
}
