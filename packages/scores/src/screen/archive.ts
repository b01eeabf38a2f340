import { specName, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { totalsOf, type Summary } from '../summary.ts';
import { boardTitle } from '../wording.ts';

/** A name for a game's replay file, without an extension. */
export function replayName({ id }: GameRecord): string {
  // An imported game's id may hold anything, a path included.
  return `minesweeper-${id.replace(/\W/g, '').slice(0, 8)}`;
}

/** The boards that have been played, smallest first, as a filter names them and as a person does. */
export function boardsIn(summary: Summary): (readonly [board: string, title: Message])[] {
  const specs = Object.values(totalsOf(summary).boards).map(({ spec }) => spec);
  specs.sort((a, b) => a.width * a.height - b.width * b.height || a.mines - b.mines);
  return [...new Map(specs.map((spec) => [specName(spec), boardTitle(spec)]))];
}
