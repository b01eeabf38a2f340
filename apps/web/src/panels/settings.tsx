import { GRADES } from '@minesweeper/core';
import { capitalised } from '@minesweeper/old-play';
import type { VNode } from 'preact';
import { CELL_SIZES } from '../board/zoom.ts';
import type { ClientProps } from '../client/client.ts';
import { HOLD_MS, THEMES, type Preferences } from '../client/preferences.ts';
import { Segments, Select, Slider, Switch, TextField } from '../forms/fields.tsx';

const FIRST_CELL_SIZE = 32;

/** Ties a field to a preference. */
type Bind = <Key extends keyof Preferences>(
  key: Key,
) => { value: Preferences[Key]; onChange: (value: Preferences[Key]) => void };

function binder(preferences: Preferences, change: (changes: Partial<Preferences>) => void): Bind {
  return (key) => ({ value: preferences[key], onChange: (value) => change({ [key]: value }) });
}

export function Settings({ client }: ClientProps): VNode {
  const { cellSize, holdMs } = client.preferences;
  const bind = binder(client.preferences, (changes) => client.prefer(changes));
  return (
    <>
      <NameField client={client} />
      <h3>Look</h3>
      <Segments
        label="Theme"
        options={THEMES.map((theme) => [theme, capitalised(theme)])}
        {...bind('theme')}
      />
      <Switch
        label="Fit the board to the screen"
        value={!cellSize}
        onChange={(fit) => client.prefer({ cellSize: fit ? 0 : FIRST_CELL_SIZE })}
      />
      <Slider
        label="Cell size"
        note={cellSize ? `${cellSize} px` : 'Fitted'}
        {...CELL_SIZES}
        step={2}
        {...bind('cellSize')}
        value={cellSize || FIRST_CELL_SIZE}
      />
      <Switch label="Column and row labels" {...bind('labels')} />
      <h3>Controls</h3>
      <Slider
        label="Touch hold time"
        note={`${holdMs} ms`}
        {...HOLD_MS}
        step={25}
        {...bind('holdMs')}
      />
      <Switch label="Left click chords" note="From the next game" {...bind('leftChords')} />
      <RuleFields client={client} />
    </>
  );
}

export function NameField({ client }: ClientProps): VNode {
  return (
    <TextField
      label="Your name"
      note="For the scores"
      value={client.preferences.name}
      onChange={(name) => client.prefer({ name })}
    />
  );
}

export function RuleFields({ client }: ClientProps): VNode {
  const { noGuess, firstMove } = client.preferences;
  const bind = binder(client.preferences, (changes) => client.preferRules(changes));
  return (
    <>
      <h3>Rules for new games</h3>
      <Switch label="No-guess boards" note="Logic alone solves them" {...bind('noGuess')} />
      <Select
        label="Grade"
        note="Of no-guess boards"
        disabled={!noGuess}
        options={[['', 'Any'], ...GRADES.map((grade) => [grade, capitalised(grade)] as const)]}
        {...bind('grade')}
      />
      <Select
        label="First move"
        disabled={noGuess}
        options={[
          ['opening', 'An opening'],
          ['safe', 'Safe'],
          ['any', 'May be a mine'],
        ]}
        {...bind('firstMove')}
        value={noGuess ? 'opening' : firstMove}
      />
      <Switch label="Cascade" note="Empty areas open by themselves" {...bind('cascade')} />
    </>
  );
}
