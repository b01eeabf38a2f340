// How times, percentages, boards and names are worded wherever a game is shown.
import { levelOf, printable, specName, type BoardSpec, type Rules } from '@minesweeper/core';
import { calendarDay, decimal, listOf, verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/boards';
import { unnamed } from '@minesweeper/messages/labels';
import { seconds } from '@minesweeper/messages/units';

/** `12.34 s` */
export function timeText(timeMs: number): Message {
  return seconds({ seconds: decimal(Math.floor(timeMs / 10) / 100, 2) });
}

export { oddsText } from '@minesweeper/core';

/** `Expert`, or `20x20/60` for a custom board. Rules that differ from the usual ones follow it. */
export function boardTitle(spec: BoardSpec, rules?: Rules): Message {
  const level = levelOf(spec);
  // A key of an ICU select cannot hold a hyphen.
  const board = level ? text.level({ level: level.replace('-', '') }) : verbatim(specName(spec));
  const unusual = rules ? unusualRules(rules) : [];
  return unusual.length > 0 ? text.withRules({ board, rules: listOf(unusual, 'comma') }) : board;
}

/** The ways in which the rules differ from the usual ones. */
export function unusualRules({ firstMove, cascade, noGuess, grade }: Rules): Message[] {
  return [
    ...(noGuess ? [text.noGuess({ grade: grade ?? 'any' })] : []),
    ...(firstMove === 'opening' ? [] : [text.firstMove({ rule: firstMove })]),
    ...(cascade ? [] : [text.noCascade()]),
  ];
}

/** `Expert`, `Expert, no-guess` or `Expert, imported`. */
export function setTitle(set: { spec: BoardSpec; rules: Rules; imported: boolean }): Message {
  const { spec, rules, imported } = set;
  return imported ? text.imported({ board: boardTitle(spec) }) : boardTitle(spec, rules);
}

/** A player's name, fit to show. One who has chosen no name is `Player`. */
export function playerTitle(player: string): Message {
  return player ? verbatim(printable(player)) : unnamed();
}

/** The day of a date, as the reader's language writes it. */
export function dayTitle(date: string | undefined): Message {
  return calendarDay(dayText(date));
}

/** `2027-01-31`, by the calendar of whoever is looking. */
export function dayText(date: string | undefined): string {
  if (!date?.includes('T')) return date ?? '';
  const moment = new Date(date);
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
