// The words that go with a playback.
import {
  cellName,
  figuresOf,
  type GameRecord,
  type JudgedMove,
  type Move,
  type Verdict,
} from '@minesweeper/core';
import { decimal, joined, type Message, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/playback';
import { timeText } from '@minesweeper/scores';

export function verdictLabel(verdict: Verdict): Message {
  const labels: Record<Verdict, () => Message> = {
    certain: text.certain,
    'good-guess': text.goodGuess,
    'poor-guess': text.poorGuess,
    'needless-guess': text.needlessGuess,
    'provable-mine': text.provableMine,
  };
  return labels[verdict]();
}

export function isMistake({ verdict }: JudgedMove): boolean {
  return verdict !== 'certain' && verdict !== 'good-guess';
}

/** `open C4` */
export function commandLabel({ action, x, y }: Omit<Move, 'timeMs'>): Message {
  return text.command({ action, cell: cellName({ x, y }) });
}

export function describeRecordedMove(
  { moves, outcome }: GameRecord,
  index: number,
  verdict?: Message,
): Message {
  const move = moves.at(index);
  if (!move) return text.end({ outcome });
  const caption = text.move({
    number: index + 1,
    total: moves.length,
    command: commandLabel(move),
  });
  return verdict ? joined([caption, verdict]) : caption;
}

/** The plain figures of a game. Core's `speedRows` has the speed players' further ones. */
export function figureRows(record: GameRecord): { name: Message; value: Value }[] {
  const figures = figuresOf(record);
  const rows: [Message, Value][] = [
    [text.time(), timeText(figures.timeMs)],
    [text.solved(), `${figures.solvedBbbv}/${figures.bbbv}`],
    [text.speed(), decimal(figures.bbbvPerSecond, 2)],
    [text.left(), figures.left],
    [text.right(), figures.right],
    [text.double(), figures.double],
    [text.efficiency(), `${Math.round(figures.efficiency)}%`],
    [text.zini(), figures.zini],
    [text.openings(), figures.openings],
    [text.islands(), figures.islands],
  ];
  return rows.map(([name, value]) => ({ name, value }));
}
