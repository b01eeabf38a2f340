import { printable, specOf, type GameRecord } from '@minesweeper/core';
import { boardTitle } from '@minesweeper/old-play';
import { figureTexts, PLAYBACK_HELP } from '@minesweeper/old-play/playback';
import { dayText } from '@minesweeper/old-play/scores';
import type { VNode } from 'preact';
import { HelpList } from '../panels/help.tsx';
import { Facts } from '../widgets/facts.tsx';

export function GameFigures({ record }: { record: GameRecord }): VNode {
  const { player, date } = record;
  const about = [boardTitle(specOf(record)), player, dayText(date)];
  return (
    <>
      <h3>{printable(about.filter(Boolean).join(' · '))}</h3>
      <Facts facts={figureTexts(record)} />
      <details>
        <summary>Keys</summary>
        <HelpList rows={PLAYBACK_HELP} keys />
      </details>
    </>
  );
}
