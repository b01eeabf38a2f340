import { plainStanding, type Standing } from '@minesweeper/arena';
import { printable } from '@minesweeper/core';
import { csvRow } from '@minesweeper/formats/csv';
import { ranking } from './wording.ts';

const KEYS = [
  'place',
  'bot',
  'games',
  'wins',
  'winRate',
  'low',
  'high',
  'efficiency',
  'cpuMsPerGame',
  'faults',
  'dropped',
  'seed',
] as const;

/** A row for each bot in ranked order, the dropped ones last. The columns are named as in the JSON. */
export function contestCsv(standings: readonly Standing[]): string[] {
  const rows = [...ranking(standings), ...standings.filter(({ dropped }) => dropped)].map(
    (standing) => {
      const [low, high] = standing.interval;
      const { layout, seed } = standing.match;
      const values = { ...plainStanding(standing), low, high, seed: layout ? undefined : seed };
      return KEYS.map((key) => values[key]).map((value) =>
        typeof value === 'string' ? printable(value) : value,
      );
    },
  );
  return [KEYS, ...rows].map(csvRow);
}
