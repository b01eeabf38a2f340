import type { Hint } from '@minesweeper/core';
import { inEnglish } from '../phrases.ts';

/** A hint's three steps, both as messages and as the English that programs read. */
export function hintSteps(
  messages: Hint['messages'],
): Pick<Hint, 'where' | 'text' | 'move' | 'messages'> {
  const { where, reason, move } = messages;
  return { where: inEnglish(where), text: inEnglish(reason), move: inEnglish(move), messages };
}
