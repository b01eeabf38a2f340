import type { ByteReader } from '../bytes/byte-reader.ts';
import type { Track } from '../mouse/track.ts';

/** `buttons` has 1 for left, 2 for middle and 4 for right. */
type AddSample = (timeMs: number, buttons: number, px: number, py: number) => void;

const BUTTONS = [
  { bit: 1, press: 'lc', release: 'lr' },
  { bit: 4, press: 'rc', release: 'rr' },
  { bit: 2, press: 'mc', release: 'mr' },
] as const;

/** Turns each sample into the events that lead to it from the one before. */
export function sampleAdder(track: Track): AddSample {
  let held = 0;
  let lastPx: number | undefined;
  let lastPy: number | undefined;
  return (timeMs, buttons, px, py) => {
    if (px !== (lastPx ?? px) || py !== (lastPy ?? py)) track.add(timeMs, 'mv', px, py);
    lastPx = px;
    lastPy = py;
    if (buttons === held) return;
    for (const { bit, press } of BUTTONS) {
      if (buttons & ~held & bit) track.add(timeMs, press, px, py);
    }
    for (const { bit, release } of BUTTONS) {
      if (held & ~buttons & bit) track.add(timeMs, release, px, py);
    }
    held = buttons;
  };
}

/** From 0.97 on. A sample's bits are right, middle, left, py, px and the time, shuffled by a key. */
export function readShuffledSamples(reader: ByteReader, is2007: boolean, add: AddSample): void {
  const [size, pixelBits, timeBits, margin] = is2007 ? [6, 11, 22, 32] : [5, 9, 17, 0];
  reader.part = 'events';
  const order = bitOrder(reader.u16(), size);
  const samples = reader.take(reader.u24() * size);
  const [right, middle, left] = order;
  const timeAt = 3 + 2 * pixelBits;
  const states = gatherer([left, middle, right, ...order.slice(3, timeAt)], size);
  const times = gatherer(order.slice(timeAt, timeAt + timeBits), size);

  for (let at = 0; at < samples.length; at += size) {
    let state = 0;
    let time = 0;
    for (let byte = 0; byte < size; byte++) {
      state |= states[byte * 256 + samples[at + byte]];
      time |= times[byte * 256 + samples[at + byte]];
    }
    const timeMs = is2007 ? time : (time >> 7) * 1000 + (time & 127) * 10;
    const py = (state >> 3) & ((1 << pixelBits) - 1);
    add(timeMs, state & 7, (state >> (3 + pixelBits)) - margin, py - margin);
  }
}

/** Where in a sample each bit is stored: the places of a keyed string, sorted by their digits. */
function bitOrder(key: number, size: number): number[] {
  const { cos, sin, sqrt } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .map((value) => `${Math.round(Math.abs(value) * 1e8)}`.padStart(8, '0'))
    .join('');
  const places = Array.from({ length: size * 8 }, (_, place) => place);
  return places.sort((i, j) => digits.charCodeAt(i) - digits.charCodeAt(j));
}

/** For each byte of a sample and each of its values: the bits that it gives to one field. */
function gatherer(places: readonly number[], size: number): Int32Array {
  const table = new Int32Array(size * 256);
  places.forEach((place, bit) => {
    const mask = 1 << (place & 7);
    const row = (place >> 3) * 256;
    for (let value = mask; value < 256; value = (value + 1) | mask) table[row + value] |= 1 << bit;
  });
  return table;
}
