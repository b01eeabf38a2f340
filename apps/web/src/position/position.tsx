import { specName, type Position } from '@minesweeper/core';
import { drawSvg } from '@minesweeper/formats/picture';
import { makePositionCode, positionLink } from '@minesweeper/formats/position-code';
import { joined } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/positions';
import { analysing, position as thePosition } from '@minesweeper/messages/web-panels';
import { progressOf, type Answer } from '@minesweeper/play';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useAnswers } from '../coach/use-answers.ts';
import { Problem, useAttempt } from '../forms/attempt.tsx';
import { Switch } from '../forms/fields.tsx';
import { Button } from '../widgets/button.tsx';
import { Copyable } from '../widgets/copyable.tsx';
import { download } from '../widgets/download.ts';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { addressOfSvg, pngOf } from './png.ts';
import './position.css';

interface PositionProps extends ClientProps {
  readonly position: Position;
  /** It is the position of a game that goes on, and has had no help. */
  readonly isRanked?: boolean;
}

/** A position's link, and its picture to save. */
export default function SharePosition({ client, position, isRanked }: PositionProps): VNode {
  const [wanted, setWanted] = useState({ odds: false, hint: false });
  const [error, attempt] = useAttempt();
  const code = useMemo(() => makePositionCode(position), [position]);
  const wantsHelp = wanted.odds || wanted.hint;

  const { latest, error: failure } = useAnswers<Answer<'analysis'>>(
    wanted,
    async (show, signal) => {
      for (const kind of ['odds', 'hint'] as const)
        if (wanted[kind]) await client.attempt({ type: 'study', position, kind });
      if (wantsHelp) show(await client.coach.ask('analysis', position, { signal }));
    },
  );
  const conflict = latest && 'conflict' in latest ? latest.conflict : undefined;
  const found = latest && !('conflict' in latest) ? latest : undefined;
  const isWaiting = wantsHelp && !latest && !failure;
  const hint = (wanted.hint && found?.hint) || undefined;
  const odds = wanted.odds ? found?.probabilities : undefined;
  const svg = useMemo(() => drawSvg({ position }, { odds, hint }), [position, odds, hint]);

  const want = (kind: 'odds' | 'hint') => (isOn: boolean) => setWanted({ ...wanted, [kind]: isOn });
  const name = `minesweeper-${specName(position).replace('/', '-')}-${code.slice(-6)}`;
  const saveButton = (kind: 'SVG' | 'PNG', make: () => Blob | Promise<Blob>): VNode => (
    <Button
      label={text.saveAs({ format: kind })}
      icon={ICONS.save}
      disabled={isWaiting}
      onClick={() =>
        attempt(async () => {
          const blob = await make();
          download(new File([blob], `${name}.${kind.toLowerCase()}`, { type: blob.type }));
        })
      }
    />
  );
  // The clock stands still behind a panel, so a game that counts shows no board here.
  const isFreeOfHelp = isRanked && !client.state.assisted;
  return (
    <>
      <Copyable
        label={text.link()}
        note={text.linkNote()}
        text={positionLink(code, location.href)}
      />
      <Copyable label={text.code()} text={code} />
      <h3>{format(text.picture())}</h3>
      {isFreeOfHelp && <small>{format(text.costOfHelp())}</small>}
      <div class="pair">
        <Switch label={text.withOdds()} value={wanted.odds} onChange={want('odds')} />
        <Switch label={text.withHint()} value={wanted.hint} onChange={want('hint')} />
      </div>
      <div class="actions">
        {saveButton('PNG', () => pngOf(svg))}
        {saveButton('SVG', () => new Blob([`${svg}\n`], { type: 'image/svg+xml' }))}
      </div>
      <Problem error={error ?? failure ?? (conflict && format(conflict.reason))} />
      {isWaiting && <ProgressBar progress={progressOf(analysing())} />}
      {!isFreeOfHelp && (
        <img class="position-picture" src={addressOfSvg(svg)} alt={format(thePosition())} />
      )}
      {hint && <small>{format(joined(hint.messages.reason))}</small>}
    </>
  );
}
