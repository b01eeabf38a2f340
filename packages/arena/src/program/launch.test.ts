import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { isWindowsCommand } from './launch.ts';

const folder = scratchFolder();
writeFileSync(join(folder, 'my tool.EXE'), '');
writeFileSync(join(folder, 'python.EXE'), '');

it.each([
  ['python bot.py', true],
  ['"my tool" --fast', true],
  ['cd bots && anything', true],
  ['pyhton bot.py', false],
  ['"my tol"', false],
])('tells whether Windows would find %s', (command, isFound) => {
  expect(isWindowsCommand(command, { PATH: `nowhere;${folder}`, PATHEXT: '.COM;.EXE' })).toBe(
    isFound,
  );
});
