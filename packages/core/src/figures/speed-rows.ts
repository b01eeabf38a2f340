import { decimal, verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/speed';
import * as units from '@minesweeper/messages/units';
import type { SpeedFigures } from './speed.ts';

/** A speed figure as a front end lists it. */
export interface SpeedRow {
  readonly key: keyof SpeedFigures;
  readonly name: Message;
  /** One line that explains the figure. */
  readonly meaning: Message;
  /** Rounded, with its unit. A dash where the figure is undefined. */
  readonly value: Message;
}

type Entry = readonly [name: () => Message, meaning: () => Message, show: (n: number) => Message];

const fixed = (digits: number) => (value: number) => decimal(value, digits);

export function speedRows(figures: SpeedFigures): SpeedRow[] {
  const entries: Record<keyof SpeedFigures, Entry> = {
    effectiveClicks: [text.effectiveClicks, text.effectiveClicksMeaning, fixed(0)],
    correctness: [
      text.correctness,
      text.correctnessMeaning,
      (share) => verbatim(`${Math.round(share * 100)}%`),
    ],
    throughput: [text.throughput, text.throughputMeaning, fixed(2)],
    estimatedMs: [
      text.estimatedTime,
      text.estimatedTimeMeaning,
      (ms) => units.seconds({ seconds: decimal(ms / 1000, 2) }),
    ],
    rqp: [text.rqp, text.rqpMeaning, fixed(2)],
    qg: [text.qg, text.qgMeaning, fixed(3)],
    stnb: [text.stnb, text.stnbMeaning, fixed(2)],
    path: [text.path, text.pathMeaning, fixed(0)],
    noFlag: [text.noFlag, text.noFlagMeaning, (isSo) => (isSo ? text.yes() : text.no())],
  };
  return (Object.keys(entries) as (keyof SpeedFigures)[]).map((key) => {
    const [name, meaning, show] = entries[key];
    const value = figures[key] === null ? verbatim('-') : show(Number(figures[key]));
    return { key, name: name(), meaning: meaning(), value };
  });
}
