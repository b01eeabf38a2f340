import type { Pattern } from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/training';
import { ratingChart, trainingOverview, type TrainingOverview } from '@minesweeper/play/learn';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Form, Problem, useLoaded } from '../forms/attempt.tsx';
import { Field } from '../forms/field.tsx';
import { Select } from '../forms/fields.tsx';
import { Table } from '../game/sheet.tsx';
import { Button } from '../widgets/button.tsx';
import { LineChart } from '../widgets/line-chart.tsx';
import './learn.css';
import { linkTo, openPuzzle, takeUp } from './starters.ts';

const CHART_POINTS = 40;

export default function Train({ client }: ClientProps): VNode {
  const { player } = client.state;
  const { value: overview, error } = useLoaded(
    () => trainingOverview(client.store, player, { linkTo }),
    [player],
  );
  if (!overview) return <Problem error={error} />;
  const { rating, ways, themes, rushes } = overview;
  return (
    <>
      <div class="ways">
        {ways.map(({ title, about, mode }, i) => (
          <Button
            label={title}
            look={i === 0 ? 'card next' : 'card'}
            onClick={() => takeUp(client, mode)}
          >
            <small>{format(about)}</small>
          </Button>
        ))}
      </div>
      <h3>{format(rating)}</h3>
      <RatingChart overview={overview} />
      <h3>{format(text.themes())}</h3>
      <div class="themes">
        {themes.map(({ name, rating, solved, mode }) => (
          <Button label={name} look="card" onClick={() => takeUp(client, mode)}>
            {solved && <small>{format(joined([rating, solved], 'comma'))}</small>}
          </Button>
        ))}
      </div>
      {rushes && <h3>{format(text.bestRushes())}</h3>}
      {rushes && <Table table={rushes} />}
      <CodeForm client={client} />
    </>
  );
}

function RatingChart({ overview: { ratings, themes } }: { overview: TrainingOverview }): VNode {
  const [theme, setTheme] = useState<Pattern | ''>('');
  const { values, caption } = ratingChart(ratings, CHART_POINTS, theme || undefined);
  const tried = themes
    .filter(({ solved }) => solved)
    .map((row): [Pattern, Message] => [row.theme, row.name]);
  return (
    <>
      {values.length > 0 ? (
        <LineChart caption={caption} values={values} labelOf={String} />
      ) : (
        <p>{format(caption)}</p>
      )}
      {tried.length > 1 && (
        <Select<Pattern | ''>
          label={text.theme()}
          value={theme}
          options={[['', text.allThemes()], ...tried]}
          onChange={setTheme}
        />
      )}
    </>
  );
}

/** A code is tried here first, so that a slip in it can be mended where it was typed. */
function CodeForm({ client }: ClientProps): VNode {
  const [code, setCode] = useState('');
  const open = async (): Promise<void> => {
    await client.coach.ask('puzzleByCode', { code });
    await openPuzzle(client, code);
  };
  return (
    <Form onSubmit={open}>
      <Field label={text.codeLabel()}>
        <input
          type="text"
          required
          autocapitalize="none"
          spellcheck={false}
          value={code}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
        />
      </Field>
      <Button label={text.openCode()} />
    </Form>
  );
}
