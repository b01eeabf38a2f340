import { KEYS, type Control } from '@minesweeper/old-play';
import { lineWidth, type Canvas, type Line } from './canvas.ts';

/** A key and its meaning. A click on it presses `key`, or `input` if there is none. */
export interface KeyTip {
  readonly input: string;
  readonly does: string;
  readonly key?: string;
  /** Where not all fit, this one stays. */
  readonly essential?: boolean;
}

export const BACK: KeyTip = { input: 'Esc', does: 'Back', key: 'Escape', essential: true };

export function tipFor(control: Control, does: string): KeyTip {
  const [key] = KEYS[control];
  return { input: key.replace(' ', 'Space').replace('Escape', 'Esc'), does, key };
}

/** The bottom row. Tips that do not fit are dropped from the end. */
export function drawKeyBar(
  canvas: Canvas,
  tips: readonly KeyTip[],
  press: (key: string) => void,
): void {
  const { theme } = canvas.look;
  const buttonOf = ({ input, does, key = input }: KeyTip): Line => {
    const onClick = (): void => press(key);
    return [
      { text: ' ' },
      { text: input, style: theme.key, onClick },
      { text: ` ${does}`, style: theme.muted, onClick },
      { text: ' ' },
    ];
  };
  const shown = [...tips];
  while (shown.length > 1 && lineWidth(shown.flatMap(buttonOf)) > canvas.width) {
    shown.splice(
      shown.findLastIndex(({ essential }) => !essential),
      1,
    );
  }
  canvas.writeCentred({ x: 0, width: canvas.width }, canvas.height - 1, shown.flatMap(buttonOf));
}
