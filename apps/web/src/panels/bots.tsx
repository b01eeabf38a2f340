import { verbatim } from '@minesweeper/messages';
import { loading } from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-panels';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useCoach } from '../coach/use-coach.ts';
import { Problem } from '../forms/attempt.tsx';
import { Button } from '../widgets/button.tsx';
import { ProgressBar } from '../widgets/progress-bar.tsx';

export default function Bots({ client }: ClientProps): VNode {
  const { answer: bots, error, progress } = useCoach(client, loading(), 'bots', undefined);
  const { phase, bot } = client.state;
  return (
    <>
      <p>{format(phase === 'paused' && !bot ? text.botFinishes() : text.botShows())}</p>
      {bots?.toReversed().map(({ name, description }) => (
        <Button
          label={verbatim(name)}
          look="card"
          onClick={() => client.play({ type: 'bot', bot: name })}
        >
          <small>{format(description)}</small>
        </Button>
      ))}
      <ProgressBar progress={progress} />
      <Problem error={error} />
    </>
  );
}
