// Showing a position to others. It tells no mine, so it is free until odds or a hint come with it.
import type { Position } from '@minesweeper/core';
import * as text from '@minesweeper/messages/session';
import type { Parts } from './parts.ts';
import { refusalOf } from './refusals.ts';

export function showPosition(parts: Parts): void {
  const { view, ending, assisted } = parts.games.current.host;
  parts.report = { type: 'position', position: view.toPosition(), isRanked: !ending && !assisted };
}

/** Odds or a hint for the position of the game under way are help, wherever they are shown. */
export function study(parts: Parts, position: Position, kind: 'hint' | 'odds'): void {
  const { notices } = parts.services;
  const { current } = parts.games;
  const { host } = current;
  if (host.ending || host.view.openCount === 0) return;
  if (numbersOf(position) !== numbersOf(host.view.toPosition())) return;
  const refusal = refusalOf(current, { type: kind });
  if (refusal) return notices.replace(refusal);
  if (!host.assisted) notices.replace(text.nowAssisted(), 'hint');
  host.assist?.(kind);
}

/** Flags are left out, since they change no odds. */
function numbersOf({ rows, mines }: Position): string {
  return [mines, ...rows].join().replaceAll('F', '*');
}
