import { checkChoice, MAX_FILE_BYTES, MinesweeperError } from '@minesweeper/core';
import { badFile, type Contents } from '../format.ts';
import { readAny } from '../registry.ts';
import { PARTS, partsIn } from './parts.ts';
import { WRITERS, type Target } from './targets.ts';

/** `text` is a board where the mines are known, and otherwise a position. */
export type TargetName = keyof typeof WRITERS | 'text';

export const TARGETS = [...Object.keys(WRITERS), 'text'] as readonly TargetName[];

export interface Conversion {
  readonly bytes: Uint8Array;
  readonly isText: boolean;
  readonly extension: string;
  /** What the contents had and the target cannot hold. */
  readonly losses: readonly string[];
  /** The losses as a sentence, if there are any. */
  readonly warning?: string;
}

/** Takes a target's name or its usual extension, in any letter case. */
export function parseTarget(text: string): TargetName {
  const name = text.trim().toLowerCase().replace(/^\./, '');
  return checkTarget(name === 'json' ? 'record' : name === 'txt' ? 'text' : name);
}

function checkTarget(name: string): TargetName {
  return checkChoice('The format to write', name, TARGETS);
}

export function convert(contents: Contents, name: TargetName): Conversion {
  checkTarget(name);
  const { layout, position, record } = contents;
  const target: Target =
    WRITERS[name === 'text' ? (layout || record ? 'board' : 'position') : name];
  const { title, extension, holds, maxSide = Infinity } = target;
  const losses: string[] = partsIn(contents)
    .filter((part) => !holds.includes(part))
    .map((part) => PARTS[part]);
  try {
    const { width = 0, height = 0 } = layout?.grid ?? record ?? position ?? {};
    if (Math.max(width, height) > maxSide) {
      throw badFile(`It holds sides of up to ${maxSide}, and this board is ${width}x${height}.`);
    }
    const data = target.write(contents, (...more) => losses.push(...more));
    const isText = typeof data === 'string';
    const bytes = isText ? new TextEncoder().encode(`${data}\n`) : data;
    if (bytes.length > MAX_FILE_BYTES) throw badFile('It would be too large to read back.');
    const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(losses);
    const warning = list ? `Converted, but ${title} cannot hold ${list}.` : undefined;
    return { bytes, isText, extension, losses, warning };
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
    throw badFile(`Cannot write ${title}. ${error.message}`);
  }
}

/** Reads a file of any format, and writes what it holds in another. */
export function convertFile(
  bytes: Uint8Array,
  name: TargetName,
  { fileName, mines }: { readonly fileName?: string; readonly mines?: number } = {},
): Conversion {
  return convert(readAny(bytes, fileName, { mines }), name);
}
