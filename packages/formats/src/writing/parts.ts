import * as text from '@minesweeper/messages/writing';
import type { Contents } from '../format.ts';

/** What a file can hold, in the words that tell of its loss. */
export const PARTS = {
  mines: text.mines,
  moves: text.moves,
  path: text.path,
  position: text.position,
  start: text.start,
  rules: text.rules,
  challenge: text.challenge,
  assists: text.assists,
  player: text.player,
  date: text.date,
} as const;

export type Part = keyof typeof PARTS;

export function partsIn({ layout, position, record }: Contents): Part[] {
  const rules = layout?.rules ?? (record?.origin === 'imported' ? undefined : record?.rules);
  const present: Record<Part, unknown> = {
    mines: layout ?? record?.mines,
    moves: record,
    path: record?.pointer,
    position: position?.rows.some((row) => /[^*]/.test(row)),
    start: layout?.start ?? record?.start,
    rules: rules && (rules.firstMove !== 'any' || !rules.cascade || rules.noGuess),
    challenge: layout?.challenge,
    assists: record?.assists.length,
    player: record?.player,
    date: record?.date,
  };
  return (Object.keys(PARTS) as Part[]).filter((part) => present[part]);
}
