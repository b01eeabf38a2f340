// A pointer track has thousands of steps, each close to the last. A stored record holds their
// differences as base64 VLQs, the notation of source maps, in about a quarter of the space.
import { MOUSE_KINDS, type PointerStep } from '@minesweeper/core';
import { decode, encode } from 'vlq';
import { MAX_STEPS } from './track.ts';

const FIELDS = 4;
/** The difference of two such numbers fits in the 32 bits of a VLQ. */
const MAX_NUMBER = 2 ** 29;

/** Steps that the notation cannot hold exactly, such as fractions of a pixel, stay as they are. */
export function packSteps(steps: readonly PointerStep[]): string | readonly PointerStep[] {
  const packed: string[] = [];
  let last: PointerStep = [0, 'mv', 0, 0];
  for (const step of steps) {
    const [timeMs, kind, px, py] = step;
    if (!fits(timeMs) || !fits(px) || !fits(py)) return steps;
    packed.push(encode([timeMs - last[0], MOUSE_KINDS.indexOf(kind), px - last[2], py - last[3]]));
    last = step;
  }
  return packed.join('');
}

/** Undefined if the text is damaged. */
export function unpackSteps(packed: string): PointerStep[] | undefined {
  // The last digit of a number is one of the first 32.
  if (/[^A-Za-z\d+/]/.test(packed) || /[^A-Za-f]/.test(packed.slice(-1))) return undefined;
  const numbers = decode(packed);
  if (numbers.length % FIELDS !== 0 || numbers.length > FIELDS * MAX_STEPS) return undefined;
  const steps: PointerStep[] = [];
  for (let at = 0, timeMs = 0, px = 0, py = 0; at < numbers.length; at += FIELDS) {
    const kind = MOUSE_KINDS[numbers[at + 1]];
    if (!kind) return undefined;
    steps.push([(timeMs += numbers[at]), kind, (px += numbers[at + 2]), (py += numbers[at + 3])]);
  }
  return steps;
}

function fits(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) < MAX_NUMBER;
}
