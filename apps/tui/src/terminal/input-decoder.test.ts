import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { InputDecoder } from './input-decoder.ts';
import type { Input } from './input.ts';
import { latinKey } from './keyboard-layouts.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const decoderInto = (inputs: Input[]) =>
  new InputDecoder({
    onInput: (input) => inputs.push(input),
    isPlayKey: (key) => /^([hjklfG é漢😀]|Enter)$/u.test(key),
  });

function decode(...reads: Buffer[]) {
  const inputs: Input[] = [];
  const decoder = decoderInto(inputs);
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
  ['\x1b[1;5C', key('Shift+ArrowRight')],
  ['\x1b[1;2A', key('Shift+ArrowUp')],
  ['\x1bOq', key('1')],
  ['\x1bOk', key('+')],
  ['\x1bOM', key('Enter')],
  // Alt with a letter, a digit, Space, Enter, Backspace, another script and an arrow.
  ...[...'bn1 \r\x7fт', '[1;3D', '\x1b[D', '\x1bOD'].map((rest): [string, undefined] => [
    `\x1b${rest}`,
    undefined,
  ]),
  ...['[3$', '[27;5;13~', '[97;5u', '[1:2;3x', 'O2Q', 'P1$r0m\x1b\\'].map(
    (rest): [string, undefined] => [`\x1b${rest}`, undefined],
  ),
  ['\x1b[1~', key('Home')],
  ['\x1bOF', key('End')],
  ['\x1bOQ', key('F2')],
  ['\x1b[13~', key('F3')],
  ['\x1b[[C', key('F3')],
  ['\x1b[Z', key('Shift+Tab')],
  ['\x1b[29~', undefined],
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
  ['\x1b[200~q\x1b[A漢\x1b[201~', { type: 'paste', text: 'q漢' }],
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
  expect(decode(Buffer.from('\x1b\x1b'))).toEqual(['Escape', 'Escape'].map(key));
});

it.each(['1.AbC-n2q\n', 'https://example.org/?code=1n', 'hello', '123'])(
  'takes %j for a paste, marked or not, in one read or many',
  (text) => {
    const pasted = [{ type: 'paste', text }];
    expect(decode(Buffer.from(text))).toEqual(pasted);
    expect(decode(Buffer.from(`\x1b[200~${text}\x1b[201~`))).toEqual(pasted);
    expect(
      decode(...[...text].map((typed) => Buffer.from(typed))).filter(
        ({ type }) => type === 'paste',
      ),
    ).toHaveLength(1);
  },
);

it('takes moves and one command that a slow link joined for keys', () => {
  expect(decode(Buffer.from('jjl fii'))).toEqual([...'jjl fii'].map(key));
});

it('gives a letter of another script the key that it is on', () => {
  expect([...'аПтіφכبｆ?é漢'].map(latinKey).join('')).toBe('fGnsffff?é漢');
});

it('takes no digit of a mouse report for a key when a slow link splits it', () => {
  const inputs: Input[] = [];
  const decoder = decoderInto(inputs);
  for (const read of ['\x1b', '[<0;1', '2;3M']) {
    decoder.feed(Buffer.from(read));
    vi.advanceTimersByTime(200);
  }
  expect(inputs).toEqual([key('Escape'), mouse('press', 'left', 11, 2)]);
});

it('lets Ctrl-C through after a sequence or a paste that never ends', () => {
  for (const stump of ['\x1b[<0;1', '\x1b]11;rgb', '\x1b[200~abc'])
    expect(decode(Buffer.from(stump), Buffer.from('\x03')).at(-1)).toEqual(key('Ctrl+c'));
});
