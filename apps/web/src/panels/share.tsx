import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { Copyable } from '../forms/copyable.tsx';
import { loadScores } from '../scores/stored.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import type { PanelProps } from './dialog.tsx';

export function Share({ client }: PanelProps): VNode {
  const { session } = client;
  const { round } = session;
  const [agreed, setAgreed] = useState(!round.underWay || round.assisted || !!session.duel);
  const { value: share, error } = useLoaded(async () => {
    if (!agreed) return undefined;
    const codes = await session.share();
    if (!codes) throw new Error(session.table.notices.shown.at(-1)?.text);
    return codes;
  }, [agreed]);
  const { value: scores } = useLoaded(() => loadScores(client));
  const dailyLine = round.deal.origin === 'daily' && scores?.daily?.shareLine;
  const link = (code: string): string => new URL(`?code=${code}`, location.href).href;
  return (
    <>
      {dailyLine && <Copyable label="Your result" note="It spoils nothing" text={dailyLine} />}
      {!agreed && (
        <>
          <p>A code gives the mines away, so taking it now marks this game as assisted.</p>
          <Button label="Show the code" look="primary" onClick={() => setAgreed(true)} />
        </>
      )}
      <Problem error={error} />
      {share?.challenge && (
        <Copyable
          label="Challenge link"
          note="This board, with your time and clicks to beat"
          text={link(share.challenge)}
        />
      )}
      {share && (
        <>
          <Copyable label="Link" note="This very board, on this site" text={link(share.code)} />
          <Copyable label="Code" note="For the terminal: minesweeper --code" text={share.code} />
        </>
      )}
      <Button
        label="Open a code or file"
        icon={ICONS.open}
        onClick={() => client.show({ name: 'open' })}
      />
    </>
  );
}
