import type { TextReading } from './readings.ts';

/**
 * Whether a position can only be this board with all of its safe cells open. Its hidden cells must
 * be the board's mines, and either its mine count or its numbers must prove that they are.
 */
export function agrees(position: TextReading, { layout }: TextReading): boolean {
  const { width, height, mines, rows } = position;
  if (!rows || layout?.grid.width !== width || layout.grid.height !== height) return false;
  const { grid } = layout;
  const isOpen = (x: number, y: number): boolean => /\d/.test(rows[y]?.[x] ?? '');
  const touchesNumber = (x: number, y: number): boolean =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isOpen(x + dx, y + dy)));
  const isCounted = mines === grid.mineCount;
  return rows.every((row, y) =>
    [...row].every((_, x) =>
      grid.isMine(x, y) ? !isOpen(x, y) && (isCounted || touchesNumber(x, y)) : isOpen(x, y),
    ),
  );
}
