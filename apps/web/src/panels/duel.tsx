import { parseCount } from '@minesweeper/core';
import * as text from '@minesweeper/messages/web-panels';
import { duel } from '@minesweeper/play';
import { boardTitle } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Form } from '../forms/attempt.tsx';
import { Switch, TextField } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

export default function DuelForm({ client }: ClientProps): VNode {
  const { settings, nextBoard } = client.state;
  const [first, setFirst] = useState(settings.name || format(text.numberedPlayer({ number: 1 })));
  const [second, setSecond] = useState(
    settings.opponent || format(text.numberedPlayer({ number: 2 })),
  );
  const [rounds, setRounds] = useState('1');
  const [sameBoard, setSameBoard] = useState(false);
  const start = (): Promise<void> => {
    const players = [first, second];
    const mode = duel({ players, rounds: parseCount(text.theRounds(), rounds), sameBoard });
    client.dispatch({ type: 'set', settings: { opponent: second } });
    return client.play({ type: 'enter', mode });
  };
  return (
    <Form onSubmit={start}>
      <p>{format(text.duelIntro({ board: boardTitle(nextBoard) }))}</p>
      <TextField label={text.firstPlayer()} value={first} onChange={setFirst} />
      <TextField label={text.secondPlayer()} value={second} onChange={setSecond} />
      <TextField label={text.rounds()} numeric value={rounds} onChange={setRounds} />
      <Switch
        label={text.sameBoard()}
        note={text.sameBoardNote()}
        value={sameBoard}
        onChange={setSameBoard}
      />
      <Button label={text.startDuel()} look="primary" icon={ICONS.duel} />
    </Form>
  );
}
