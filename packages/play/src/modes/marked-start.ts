import { cellName, sameCell } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import type { GameHost } from '../game/host.ts';
import type { SessionAction } from './mode.ts';

/** Where results are compared, everyone opens the marked cell first. Any other might be a mine. */
export function refuseOtherStart(
  { start, view }: GameHost,
  action: SessionAction,
): Message | undefined {
  if (action.type !== 'move' || action.action !== 'open' || !start || view.openCount > 0)
    return undefined;
  return sameCell(action.cell, start) ? undefined : text.mustStartAt({ cell: cellName(start) });
}
