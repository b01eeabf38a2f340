// What whole escape sequences mean. Any that is not known here means nothing.
import type { Input } from './input.ts';

/** By the final letter of `ESC [` or `ESC O`, or by the number before `~`. */
const KEY_CODES: Readonly<Record<string, readonly (string | number)[]>> = {
  ArrowUp: ['A'],
  ArrowDown: ['B'],
  ArrowRight: ['C'],
  ArrowLeft: ['D'],
  Home: ['H', 1, 7],
  End: ['F', 4, 8],
  Insert: [2],
  Delete: [3],
  PageUp: [5],
  PageDown: [6],
  'Shift+Tab': ['Z'],
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, i) => [
      `F${i + 1}`,
      [code, 'PQRS'.charAt(i)],
    ]),
  ),
};

/** The keypad sends `ESC O` and a letter, which is the key's own character plus 64. */
const KEYPAD = /[j-y]/;
const [NO_MODIFIER, SHIFT, CTRL] = [1, 2, 5];

/** `ESC [`, some numbers and a final character. Ctrl and an arrow jumps, as Shift and an arrow does. */
export function keyOfCsi(
  [code, modifier = NO_MODIFIER]: number[],
  final: string,
): string | undefined {
  const wanted = final === '~' ? code : final;
  const key = Object.keys(KEY_CODES).find((name) => KEY_CODES[name].includes(wanted));
  if (modifier === NO_MODIFIER) return final === '~' || code <= 1 ? key : undefined;
  return key?.startsWith('Arrow') && [SHIFT, CTRL].includes(modifier) ? `Shift+${key}` : undefined;
}

/** `ESC O` and a letter. */
export function keyOfSs3(final: string): string | undefined {
  if (KEYPAD.test(final)) return String.fromCharCode(final.charCodeAt(0) - 64);
  return { M: 'Enter', X: '=' }[final] ?? keyOfCsi([0], final);
}

/** `ESC [ [` and a letter, from the Linux console. */
export function keyOfLinuxConsole(final: string): string | undefined {
  return /[A-E]/.test(final) ? `F${final.charCodeAt(0) - 64}` : undefined;
}

export function mouseOf([code, column, row]: number[], released: boolean): Input | undefined {
  const [shift, alt, ctrl, moved, wheel, extra] = [4, 8, 16, 32, 64, 128].map(
    (bit) => (code & bit) !== 0,
  );
  if (!(column >= 0 && row >= 0) || extra || (wheel && released)) return undefined;
  if (wheel) return { type: 'wheel', step: code & 1 ? 1 : -1, sideways: shift || (code & 2) !== 0 };
  const button = (['left', 'middle', 'right'] as const).at(code & 3);
  const action = moved ? 'move' : released || !button ? 'release' : 'press';
  // Alt and a drag selects text in some terminals.
  if (alt && action === 'press') return undefined;
  return { type: 'mouse', action, button, x: column - 1, y: row - 1, shift, ctrl };
}

/** The answer to the question for the terminal's background colour. */
export function backgroundOf(reply: string): Input | undefined {
  const match = /^11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(reply);
  if (!match) return undefined;
  const [red, green, blue] = match.slice(1).map((hex) => parseInt(hex, 16));
  return { type: 'background', light: 0.3 * red + 0.6 * green + 0.1 * blue > 128 };
}
