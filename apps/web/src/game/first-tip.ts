import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/web';
import type { SessionState } from '@minesweeper/play';

/** How to open and flag, for as long as the board is untouched and nothing else is said. */
export function firstTip({ phase, notices, sheet, settings }: SessionState): Message | undefined {
  if (phase !== 'ready' || notices.length > 0 || sheet) return undefined;
  if (matchMedia('(pointer:coarse)').matches)
    return settings.flagMode ? text.touchTipSwapped() : text.touchTip();
  return settings.flagMode ? text.mouseTipSwapped() : text.mouseTip();
}
