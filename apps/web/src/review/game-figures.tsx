import { printable, specOf, type GameRecord } from '@minesweeper/core';
import * as text from '@minesweeper/messages/web-panels';
import { playbackHelp } from '@minesweeper/play';
import { boardTitle, dayTitle } from '@minesweeper/scores';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { HelpList } from '../panels/help.tsx';
import Figures from '../scores/figures.tsx';

export function GameFigures({ client, record }: ClientProps & { record: GameRecord }): VNode {
  const about = [format(boardTitle(specOf(record))), record.player, format(dayTitle(record.date))];
  return (
    <>
      <h3>{printable(about.filter(Boolean).join(' · '))}</h3>
      <Figures client={client} record={record} isFolded />
      <details>
        <summary>{format(text.keys())}</summary>
        <HelpList rows={playbackHelp()} keys />
        <small>{format(text.exploreNote())}</small>
      </details>
    </>
  );
}
