import { parseCount, specOf } from '@minesweeper/core';
import { boardTitle, type DuelResult } from '@minesweeper/old-play';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { Form } from '../forms/attempt.tsx';
import { Switch, TextField } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { WorkProgress } from '../widgets/work-progress.tsx';

export function DuelForm({ client }: ClientProps): VNode {
  const { session, preferences } = client;
  const last = session.duel?.options;
  const [first, setFirst] = useState(last?.players[0] ?? (preferences.name || 'Player 1'));
  const [second, setSecond] = useState(last?.players[1] ?? 'Player 2');
  const [rounds, setRounds] = useState(`${last?.rounds ?? 1}`);
  const [sameBoard, setSameBoard] = useState(last?.sameBoard ?? false);
  const start = async (): Promise<void> => {
    const count = parseCount('The number of rounds', rounds);
    const options = { players: [first, second], rounds: count, sameBoard };
    await session.startDuel(options, client.nextPlan());
    client.backToGame();
  };
  return (
    <Form onSubmit={start}>
      <p>
        Two players take turns on this device, at {boardTitle(specOf(session.round.view))}. The
        faster clear wins the round. No undo, no hints.
      </p>
      <TextField label="First player" value={first} onChange={setFirst} />
      <TextField label="Second player" value={second} onChange={setSecond} />
      <TextField label="Rounds" numeric value={rounds} onChange={setRounds} />
      <Switch
        label="Same board for both"
        note="Otherwise two boards of equal 3BV"
        value={sameBoard}
        onChange={setSameBoard}
      />
      <Button label="Start the duel" look="primary" icon={ICONS.duel} />
      <WorkProgress client={client} />
    </Form>
  );
}

export function DuelResultTable({ result }: { result: DuelResult }): VNode {
  return (
    <section class="duel-result" aria-label="Duel result" tabIndex={0}>
      <div role="alert">
        <h2>{result.verdict}</h2>
      </div>
      <table>
        <thead>
          <tr>
            <td />
            {result.names.map((name) => (
              <th>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {result.rows.map(({ label, cells, winner }) => (
            <tr>
              <th scope="row">{label}</th>
              {cells.map((cell, side) =>
                side === winner ? <td class="won">★ {cell}</td> : <td>{cell}</td>,
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
