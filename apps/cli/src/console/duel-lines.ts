import type { DuelResult } from '@minesweeper/old-play';
import { alignColumns } from '@minesweeper/old-play/scores';

/** The two players side by side; a star marks who took each round. */
export function duelLines({ names, rows }: DuelResult): string[] {
  const body = rows.map(({ label, cells, winner }) => [
    label,
    ...cells.map((cell, side) => (side === winner ? `${cell} *` : cell)),
  ]);
  return alignColumns([['', ...names], ...body], { align: 'lll', flexible: 1, width: Infinity });
}
