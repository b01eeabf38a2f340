import { capitalised } from '@minesweeper/old-play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { Button } from '../widgets/button.tsx';
import { WorkProgress } from '../widgets/work-progress.tsx';

export function Bots({ client }: ClientProps): VNode {
  const { session } = client;
  const { round, table } = session;
  const { value: bots, error } = useLoaded(() =>
    table.work.ask('Fetching the bots', 'bots', undefined),
  );
  const watch = (name: string): void => {
    client.backToGame();
    void session.watch(name);
  };
  return (
    <>
      <p>
        {round.underWay && !table.exhibition
          ? 'The bot finishes your game, which then counts as assisted.'
          : 'Watch a bot play this kind of board. Its games stay out of your scores.'}
      </p>
      {bots?.toReversed().map(({ name, description }) => (
        <Button label={capitalised(name)} look="card" onClick={() => watch(name)}>
          <small>{capitalised(description)}</small>
        </Button>
      ))}
      <WorkProgress client={client} />
      <Problem error={error} />
    </>
  );
}
