import type { Contents } from '../format.ts';

/** What a file can hold, in the words that tell of its loss. */
export const PARTS = {
  mines: 'the layout of the mines',
  moves: 'the moves and times',
  path: 'the mouse path',
  position: 'the open cells and flags',
  start: 'the start cell',
  rules: 'the rules',
  challenge: 'the time and clicks to beat',
  assists: 'the assists taken',
  player: "the player's name",
  date: 'the date',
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
