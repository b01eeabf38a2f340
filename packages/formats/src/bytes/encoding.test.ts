import { expect, test } from 'vitest';
import { decodeName, decodeText } from './encoding.ts';

test.each(['Jürgen Müller', 'José', 'Émile', 'Conceição', 'Größe', 'Pääkkönen', 'Åsa Ødegård'])(
  '%s is read from Latin-1 and from UTF-8',
  (name) => {
    expect(decodeName(Buffer.from(name, 'latin1'))).toBe(name);
    expect(decodeName(Buffer.from(name))).toBe(name);
  },
);

test.each([
  ['cdf5d0a1c3f7', '王小明'],
  ['57616e6720cdf5', 'Wang 王'],
  ['57616e67cdf5', 'Wang王'],
  ['d5c5ab68', '张玥'],
  ['da77f969', '趙鵬'],
  ['fc53', '黃'],
  ['546f6de7f7', 'Tom琪'],
  ['8a696d6f6e2092', 'Šimon ’'],
  ['ffffff', 'ÿÿÿ'],
])('%s is %s', (hex, name) => {
  expect(decodeName(Buffer.from(hex, 'hex'))).toBe(name);
});

test('text is read as its byte order mark says, and otherwise as UTF-8', () => {
  const little = Buffer.from('\ufeffm . 甲', 'utf16le');
  expect(decodeText(little)).toBe('m . 甲');
  expect(decodeText(little.swap16())).toBe('m . 甲');
  for (const mark of ['', '\ufeff'])
    expect(decodeText(Buffer.from(`${mark}m . 甲`))).toBe('m . 甲');
});
