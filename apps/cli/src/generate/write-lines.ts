import { printLine } from '../shell/output.ts';
import { checkReplaceable, writeWholeFile, type WriteOptions } from '../shell/write-file.ts';

/** To a file, or to stdout for `-`. */
export async function writeLines(
  lines: Generator<string, void>,
  file: string,
  options: WriteOptions,
): Promise<void> {
  if (file === '-') {
    for (const line of lines) await printLine(line);
    return;
  }
  await checkReplaceable(file, options);
  // Once a draft exists, Ctrl-C waits for the line at hand. The first may be a very long search.
  const first = lines.next();
  function* ended(): Generator<string> {
    for (let next = first; !next.done; next = lines.next()) yield `${next.value}\n`;
  }
  await writeWholeFile(file, ended(), options);
}
