import { figuresOf, printable, specOf, type GameRecord } from '@minesweeper/core';
import { boardTitle, timeText } from '@minesweeper/play';
import { PLAYBACK_HELP } from '@minesweeper/play/playback';
import type { VNode } from 'preact';
import { HelpList } from '../panels/help.tsx';
import { Facts } from '../widgets/facts.tsx';

export function GameFigures({ record }: { record: GameRecord }): VNode {
  const figures = figuresOf(record);
  const { player, date } = record;
  const about = [boardTitle(specOf(record)), player, date && new Date(date).toLocaleDateString()];
  return (
    <>
      <h3>{printable(about.filter(Boolean).join(' · '))}</h3>
      <Facts
        facts={{
          Time: timeText(figures.timeMs),
          '3BV solved': `${figures.solvedBbbv}/${figures.bbbv}`,
          '3BV/s': figures.bbbvPerSecond.toFixed(2),
          Left: figures.left,
          Right: figures.right,
          Double: figures.double,
          Efficiency: `${Math.round(figures.efficiency)}%`,
          ZiNi: figures.zini,
          Openings: figures.openings,
          Islands: figures.islands,
        }}
      />
      <details>
        <summary>Keys</summary>
        <HelpList rows={PLAYBACK_HELP} keys />
      </details>
    </>
  );
}
