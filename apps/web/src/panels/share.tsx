import { title as sharePosition } from '@minesweeper/messages/positions';
import { openFile } from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-panels';
import type { Report } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { Button } from '../widgets/button.tsx';
import { Copyable } from '../widgets/copyable.tsx';
import { ICONS } from '../widgets/icons.ts';

function linkTo(code: string): string {
  return new URL(`?code=${code}`, location.href).href;
}

export default function Share({
  client,
  code,
  challenge,
  position,
}: ClientProps & Report & { type: 'share' }): VNode {
  return (
    <>
      {challenge && (
        <Copyable
          label={text.challengeLink()}
          note={text.challengeNote()}
          text={linkTo(challenge)}
        />
      )}
      <Copyable label={text.link()} note={text.linkNote()} text={linkTo(code)} />
      <Copyable label={text.code()} note={text.codeNote()} text={code} />
      <Button
        label={sharePosition()}
        icon={ICONS.picture}
        onClick={() => client.panels.replace('position', { position })}
      />
      <Button label={openFile()} icon={ICONS.open} onClick={() => client.panels.replace('open')} />
    </>
  );
}
