import { chooseBoard, LEVELS, MAX_GAME_SIDE, specOf } from '@minesweeper/core';
import { capitalised, type Control } from '@minesweeper/old-play';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { rulesOf } from '../client/preferences.ts';
import { Form } from '../forms/attempt.tsx';
import { SpecFields, specFrom, type TypedSpec } from '../forms/spec-fields.tsx';
import { Button } from '../widgets/button.tsx';
import { RuleFields } from './settings.tsx';

export function Boards({ client }: ClientProps): VNode {
  const [typed, setTyped] = useState<TypedSpec>(specOf(client.session.round.view));
  const card = (control: Control, note: string): VNode => (
    <Button
      label={capitalised(control)}
      look="card"
      onClick={() => {
        client.backToGame();
        client.act(control);
      }}
    >
      <small>{note}</small>
    </Button>
  );
  const playCustom = (): void => {
    const { mines, ...size } = specFrom(typed);
    const { spec } = chooseBoard({ size, mines, ...rulesOf(client.preferences) }, MAX_GAME_SIDE);
    client.backToGame();
    client.pick(spec);
  };
  return (
    <>
      <div class="cards">
        {(['beginner', 'intermediate', 'expert'] as const).map((level) => {
          const { width, height, mines } = LEVELS[level];
          return card(level, `${width}×${height}, ${mines} mines`);
        })}
        {card('daily', 'The same for everyone')}
      </div>
      <h3>Custom</h3>
      <Form onSubmit={playCustom}>
        <SpecFields value={typed} onChange={setTyped} />
        <Button label="Play this board" look="primary" />
      </Form>
      <RuleFields client={client} />
    </>
  );
}
