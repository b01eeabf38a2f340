import { printable } from '@minesweeper/core';
import { format, listOf } from '@minesweeper/messages';
import { noGamesBy } from '@minesweeper/messages/scores-command';
import { playerTitle } from '@minesweeper/scores';

const MOST_NAMES_SHOWN = 10;

/** Says on stderr that `--name` picks no game, and which names would, the most alike first. */
export function tellUnknownName(name: string, names: readonly string[]): void {
  if (names.length === 0) return;
  const isAlike = (other: string): number =>
    Number(other.toLowerCase().includes(name.toLowerCase()));
  const shown = names
    .toSorted((a, b) => isAlike(b) - isAlike(a))
    .slice(0, MOST_NAMES_SHOWN)
    .map((other) => `"${format(playerTitle(other))}"`);
  if (names.length > shown.length) shown.push('…');
  const note = noGamesBy({ name: format(playerTitle(name)), names: listOf(shown, 'comma') });
  process.stderr.write(`${printable(format(note))}\n`);
}
