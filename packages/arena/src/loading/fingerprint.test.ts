import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { fingerprintOf } from './fingerprint.ts';

it.each([
  ['bot', 'bot.ts', 'import { a } from "./weights.js";', 'weights.ts'],
  ['bot', 'bot.py', 'import os, weights', 'weights.py'],
  ['program', 'bot.py', 'from weights import a', 'weights.py'],
] as const)('of a %s in %s follows its imports, wherever it lies', (kind, name, source, helper) => {
  const fingerprint = (weights: string) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, name), source);
    writeFileSync(join(folder, helper), weights);
    const file = join(folder, name);
    return fingerprintOf({ kind, name: kind === 'bot' ? file : `python3 "${file}"` });
  };
  expect(fingerprint('a = 1\r\n')).toBe(fingerprint('a = 1\n'));
  expect(fingerprint('a = 2\n')).not.toBe(fingerprint('a = 1\n'));
});
