import { format, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui';
import { keyName } from '@minesweeper/play';
import { lineWidth, type Canvas, type Line, type Look } from './canvas.ts';

/** A key and its meaning. A click on it presses the key. */
export interface KeyTip {
  readonly key: string;
  readonly does: Value;
  /** What to show in place of the key's name. */
  readonly input?: Value;
  /** Where not all fit, this one stays longest. */
  readonly essential?: boolean;
}

export const BACK: KeyTip = { key: 'Escape', does: text.back(), essential: true };
export const CHOOSE: KeyTip = { key: 'ArrowDown', input: text.arrows(), does: text.choose() };

export function tipLine(tip: KeyTip, press: (key: string) => void, { theme }: Look): Line {
  const onClick = (): void => press(tip.key);
  return [
    { text: format(tip.input ?? keyName(tip.key)), style: theme.key, onClick },
    { text: ` ${format(tip.does)}`, style: theme.muted, onClick },
  ];
}

/** The bottom row. Tips that do not fit are dropped from the end. */
export function drawKeyBar(
  canvas: Canvas,
  tips: readonly KeyTip[],
  press: (key: string) => void,
): void {
  const shown = tips.map((tip) => {
    const line = [{ text: ' ' }, ...tipLine(tip, press, canvas.look), { text: ' ' }];
    return { line, width: lineWidth(line), essential: tip.essential };
  });
  while (shown.length > 1 && shown.reduce((sum, { width }) => sum + width, 0) > canvas.width) {
    const dropped = shown.findLastIndex(({ essential }) => !essential);
    shown.splice(dropped, 1);
  }
  const bar = shown.flatMap(({ line }) => line);
  canvas.writeCentred({ x: 0, width: canvas.width }, canvas.height - 1, bar);
}
