import { levelOf, specName, type BoardSpec, type Rules } from '@minesweeper/core';

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** `12.34 s` */
export function timeText(timeMs: number): string {
  return `${(Math.floor(timeMs / 10) / 100).toFixed(2)} s`;
}

/** A whole percentage without its sign, so that it fits a cell. Only a certainty reads 0 or 100. */
export function oddsText(probability: number): string {
  const certain = probability === 0 || probability === 1;
  return String(
    certain ? probability * 100 : Math.min(99, Math.max(1, Math.round(probability * 100))),
  );
}

/** `Expert`, or `20x20/60` for a custom board. */
export function boardTitle(spec: BoardSpec): string {
  return capitalised(levelOf(spec) ?? specName(spec));
}

/** The ways in which the rules differ from the usual ones; empty when they do not. */
export function rulesText({ firstMove, cascade, noGuess, grade }: Rules): string {
  return [
    noGuess && (grade ? `no-guess ${grade}` : 'no-guess'),
    firstMove !== 'opening' && `first move ${firstMove}`,
    !cascade && 'no cascade',
  ]
    .filter(Boolean)
    .join(', ');
}
