import { chooseBoard, LEVELS, MAX_GAME_SIDE } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as web from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-panels';
import { actionOfControl, ownRules, type GameControl } from '@minesweeper/play';
import { boardTitle } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Form } from '../forms/attempt.tsx';
import { SpecFields, specFrom, type TypedSpec } from '../forms/spec-fields.tsx';
import { USUAL_LEVELS } from '../game/header.tsx';
import { Button } from '../widgets/button.tsx';
import { RuleFields } from './settings.tsx';

/** The rankings' Beginner, which has tables of its own. */
const SMALL = LEVELS['beginner-8x8'];

export default function Boards({ client }: ClientProps): VNode {
  const [typed, setTyped] = useState<TypedSpec>(client.state.nextBoard);
  const card = (control: GameControl, label: Message, note: Message): VNode => (
    <Button label={label} look="card" onClick={() => client.play(actionOfControl(control))}>
      <small>{format(note)}</small>
    </Button>
  );
  const playCustom = (): Promise<void> => {
    const { mines, ...size } = specFrom(typed);
    const rules = ownRules(client.state.settings);
    const { spec } = chooseBoard({ size, mines, ...rules }, MAX_GAME_SIDE);
    return client.play({ type: 'level', spec });
  };
  return (
    <>
      <div class="cards">
        {USUAL_LEVELS.map((level) => {
          const { width, height, mines: count } = LEVELS[level];
          return card(level, boardTitle(LEVELS[level]), text.levelNote({ width, height, count }));
        })}
        <Button
          label={boardTitle(SMALL)}
          look="card"
          onClick={() => client.play({ type: 'level', spec: SMALL })}
        >
          <small>{format(text.levelNote({ ...SMALL, count: SMALL.mines }))}</small>
        </Button>
        {card('daily', web.daily(), text.dailyNote())}
      </div>
      <h3>{format(web.custom())}</h3>
      <Form onSubmit={playCustom}>
        <SpecFields value={typed} onChange={setTyped} />
        <Button label={text.playBoard()} look="primary" />
      </Form>
      <RuleFields client={client} />
    </>
  );
}
