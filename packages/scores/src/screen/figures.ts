import { decimal, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/archive';
import * as speed from '@minesweeper/messages/speed';
import type { Figure } from '../entry.ts';
import type { SortKey } from '../query.ts';
import { timeText } from '../wording.ts';

const TITLES: Readonly<Record<SortKey, () => Message>> = {
  date: text.date,
  name: text.name,
  board: text.board,
  id: text.id,
  won: text.result,
  noFlag: speed.noFlag,
  timeMs: text.timeMs,
  bbbv: text.bbbv,
  solvedBbbv: text.solvedBbbv,
  bbbvPerSecond: text.bbbvPerSecond,
  efficiency: text.efficiency,
  clicks: text.clicks,
  left: text.left,
  right: text.right,
  double: text.double,
  openings: text.openings,
  islands: text.islands,
  zini: text.zini,
  effectiveClicks: speed.effectiveClicks,
  correctness: speed.correctness,
  throughput: speed.throughput,
  estimatedMs: speed.estimatedTime,
  rqp: speed.rqp,
  qg: speed.qg,
  stnb: speed.stnb,
  path: speed.path,
};

const FRACTIONS: readonly Figure[] = ['bbbvPerSecond', 'throughput', 'rqp', 'stnb'];

/** The heading of a column, or the label of a choice of order. */
export function figureTitle(key: SortKey): Message {
  return TITLES[key]();
}

/** A figure as a table shows it. */
export function figureText(figure: Figure, value: number | null): Message | string {
  if (value === null) return '-';
  if (figure === 'timeMs' || figure === 'estimatedMs') return timeText(value);
  if (figure === 'efficiency') return `${Math.round(value)}%`;
  if (figure === 'correctness') return `${Math.round(value * 100)}%`;
  if (figure === 'qg') return decimal(value, 3);
  return FRACTIONS.includes(figure) ? decimal(value, 2) : value.toFixed(0);
}
