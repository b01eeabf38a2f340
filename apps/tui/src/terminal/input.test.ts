import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { InputDecoder, type Input } from './input.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function decode(...reads: Buffer[]) {
  const inputs: Input[] = [];
  const decoder = new InputDecoder((input) => inputs.push(input));
  for (const read of reads) decoder.feed(read);
  vi.runAllTimers();
  return inputs;
}

const key = (name: string) => ({ type: 'key', key: name });
const mouse = (action: string, button: string | undefined, x: number, y: number, held = {}) => ({
  ...{ type: 'mouse', action, button, x, y, shift: false, ctrl: false },
  ...held,
});

const SAMPLES: [string | Buffer, object | undefined][] = [
  ['G', key('G')],
  ['é', key('é')],
  ['漢', key('漢')],
  ['😀', key('😀')],
  ['\r', key('Enter')],
  ['\x7f', key('Backspace')],
  ['\x03', key('Ctrl+c')],
  ['\x1b[A', key('ArrowUp')],
  ['\x1bOD', key('ArrowLeft')],
  ['\x1b[1;5C', key('ArrowRight')],
  ['\x1b[1~', key('Home')],
  ['\x1bOF', key('End')],
  ['\x1bOQ', key('F2')],
  ['\x1b[13~', key('F3')],
  ['\x1b[[C', key('F3')],
  ['\x1b[Z', key('Shift+Tab')],
  ['\x1b[23~', undefined],
  ['\x1b[I', undefined],
  ['\x1b[?1;2c', undefined],
  ['\x1b[O', { type: 'blur' }],
  ['\x1b[<0;300;41M', mouse('press', 'left', 299, 40)],
  ['\x1b[<2;1;1m', mouse('release', 'right', 0, 0)],
  ['\x1b[<32;5;6M', mouse('move', 'left', 4, 5)],
  ['\x1b[<16;5;6M', mouse('press', 'left', 4, 5, { ctrl: true })],
  ['\x1b[<4;5;6M', mouse('press', 'left', 4, 5, { shift: true })],
  ['\x1b[<64;5;6M', { type: 'wheel', step: -1, sideways: false }],
  ['\x1b[<67;5;6M', { type: 'wheel', step: 1, sideways: true }],
  ['\x1b[<128;5;6M', undefined],
  [Buffer.from([27, 91, 77, 33, 32 + 200, 32 + 7]), mouse('press', 'middle', 199, 6)],
  [Buffer.from([27, 91, 77, 35, 33, 33]), mouse('release', undefined, 0, 0)],
  ['\x1b[200~q\x1b[A漢\x1b[201~', { type: 'paste', text: 'q\x1b[A漢' }],
  ['\x1b]11;rgb:ffff/ffff/dddd\x07', { type: 'background', light: true }],
  ['\x1b]11;rgb:1e/1e/2e\x1b\\', { type: 'background', light: false }],
];

it('gives the same events however the bytes are split into reads', () => {
  const stream = fc.array(fc.constantFrom(...SAMPLES), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(stream, fc.array(fc.nat(200), { maxLength: 40 }), (samples, cuts) => {
      const bytes = Buffer.concat(samples.map(([sent]) => Buffer.from(sent)));
      const ends = [0, ...cuts.toSorted((a, b) => a - b), bytes.length + 200];
      const reads = ends.slice(1).map((end, i) => bytes.subarray(ends[i], end));
      expect(decode(...reads)).toEqual(samples.flatMap(([, input]) => input ?? []));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('takes an ESC that nothing follows for the Escape key', () => {
  expect(decode(Buffer.from('\x1b'))).toEqual([key('Escape')]);
  expect(decode(Buffer.from('\x1b\x1b[Bq'))).toEqual(['Escape', 'ArrowDown', 'q'].map(key));
});

it('takes no digit of a mouse report for a key when a slow link splits it', () => {
  const inputs: Input[] = [];
  const decoder = new InputDecoder((input) => inputs.push(input));
  for (const read of ['\x1b', '[<0;1', '2;3M']) {
    decoder.feed(Buffer.from(read));
    vi.runAllTimers();
  }
  expect(inputs).toEqual([key('Escape'), mouse('press', 'left', 11, 2)]);
});

it('lets Ctrl-C through after a sequence or a paste that never ends', () => {
  for (const stump of ['\x1b[<0;1', '\x1b]11;rgb', '\x1b[200~abc'])
    expect(decode(Buffer.from(stump), Buffer.from('\x03')).at(-1)).toEqual(key('Ctrl+c'));
});
