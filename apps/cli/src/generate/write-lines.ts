import { closeSync, openSync, writeFileSync } from 'node:fs';
import { fileError } from '../shell/files.ts';
import { printLine } from '../shell/output.ts';

/** To stdout, or to a file. The file is not touched until there is a first line to put in it. */
export async function writeLines(lines: Iterable<string>, file: string = '-'): Promise<void> {
  let handle: number | undefined;
  const append = (line: string): void => {
    try {
      writeFileSync((handle ??= openSync(file, 'w')), `${line}\n`);
    } catch (error) {
      throw fileError('write', file, error);
    }
  };
  try {
    for (const line of lines) {
      if (file === '-') await printLine(line);
      else append(line);
    }
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}
