import { Command, type GameRecord, type JudgedMove, type Verdict } from '@minesweeper/core';

export const VERDICT_LABELS: Readonly<Record<Verdict, string>> = {
  certain: 'certain',
  'good-guess': 'good guess',
  'poor-guess': 'poor guess',
  'needless-guess': 'needless guess',
  'provable-mine': 'provable mine',
};

export function isMistake({ verdict }: JudgedMove): boolean {
  return verdict !== 'certain' && verdict !== 'good-guess';
}

export function moveText(
  { moves, outcome }: GameRecord,
  index: number,
  judged?: JudgedMove,
): string {
  const move = moves.at(index);
  if (!move) return `The end: ${outcome === 'unfinished' ? 'not finished' : outcome}.`;
  const text = `Move ${index + 1} of ${moves.length}: ${Command.from(move).toString()}.`;
  return judged ? `${text} ${judged.text}` : text;
}
