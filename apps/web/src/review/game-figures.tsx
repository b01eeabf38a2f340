import { figuresOf, printable, specOf, speedRows, type GameRecord } from '@minesweeper/core';
import * as text from '@minesweeper/messages/web-panels';
import { figureRows, playbackHelp } from '@minesweeper/play';
import { boardTitle, dayText } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { format } from '../client/language.ts';
import { HelpList } from '../panels/help.tsx';
import { Facts } from '../widgets/facts.tsx';

export function GameFigures({ record }: { record: GameRecord }): VNode {
  const about = [format(boardTitle(specOf(record))), record.player, dayText(record.date)];
  const facts = useMemo(() => [...figureRows(record), ...speedRows(figuresOf(record))], [record]);
  return (
    <>
      <h3>{printable(about.filter(Boolean).join(' · '))}</h3>
      <Facts facts={facts} />
      <details>
        <summary>{format(text.keys())}</summary>
        <HelpList rows={playbackHelp()} keys />
        <small>{format(text.exploreNote())}</small>
      </details>
    </>
  );
}
