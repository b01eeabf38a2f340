import { figuresOf, speedRows, type GameRecord } from '@minesweeper/core';
import { saveReplay } from '@minesweeper/messages/archive';
import { speedFigures } from '@minesweeper/messages/web';
import { figureRows } from '@minesweeper/play';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Button } from '../widgets/button.tsx';
import { Facts } from '../widgets/facts.tsx';
import { ICONS } from '../widgets/icons.ts';
import './figures.css';

interface FiguresProps extends ClientProps {
  readonly record: GameRecord;
  /** Keeps the speed figures behind their heading until they are asked for. */
  readonly isFolded?: boolean;
}

/** A game's plain figures, and those of the rankings with a line that explains each. */
export default function Figures({ client, record, isFolded }: FiguresProps): VNode {
  const plain = useMemo(() => figureRows(record), [record]);
  const speed = useMemo(() => speedRows(figuresOf(record)), [record]);
  const explained = (
    <dl class="speed-figures">
      {speed.map(({ name, value, meaning }) => (
        <div>
          <dt>{format(name)}</dt>
          <dd>{format(value)}</dd>
          <dd>
            <small>{format(meaning)}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
  return (
    <>
      <Facts facts={plain} />
      {isFolded ? (
        <details>
          <summary>{format(speedFigures())}</summary>
          {explained}
        </details>
      ) : (
        explained
      )}
      <Button
        label={saveReplay()}
        icon={ICONS.save}
        onClick={() => client.panels.open('replay', { record })}
      />
    </>
  );
}
