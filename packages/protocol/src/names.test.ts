import { expect, test } from 'vitest';
import { cleanName } from './names.ts';

test.each([
  ['  Ada \u00a0\u2003 Lovelace ', 'Ada Lovelace'],
  ['Ａｄａ', 'Ada'],
  ['Zoe\u0308', 'Zoë'],
  ['扫雷 王', '扫雷 王'],
  ['Ada ❤\ufe0f', 'Ada ❤'],
  ['<b>{red-fg}\'"', '<b>{red-fg}\'"'],
])('keeps %j as %j', (typed, kept) => expect(cleanName(typed)).toBe(kept));

test.each([
  ...['', '   ', '***', 'a'.repeat(25)],
  ...[
    'A\x1b[31m',
    'A\u009b',
    'A\nB',
    'A\u200bda',
    'A\u202eda',
    'Ada\u3164',
    'Ada\u2800',
    'A\ud800',
  ],
  'x\u0301\u0302\u0303\u0304\u0305',
])('refuses the name %j', (typed) => expect(() => cleanName(typed)).toThrow('A name has'));
