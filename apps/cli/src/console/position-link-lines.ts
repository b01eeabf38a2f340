import type { Position } from '@minesweeper/core';
import { makePositionCode, positionLink } from '@minesweeper/formats/position-code';
import * as text from '@minesweeper/messages/positions';
import { wrapped } from '../shell/fitting.ts';
import { worded } from './printer.ts';

/** The code and the link are never wrapped, so that each can be copied whole. */
export function positionLinkLines(position: Position, columns?: number): string[] {
  const code = makePositionCode(position);
  return [
    worded(text.codeLine({ code })),
    worded(text.linkLine({ link: positionLink(code) })),
    ...wrapped(worded(text.use()), columns),
  ];
}
