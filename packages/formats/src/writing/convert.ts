import {
  checkArgument,
  checkChoice,
  checkPosition,
  checkRecord,
  isObject,
  MAX_FILE_BYTES,
  MinesweeperError,
} from '@minesweeper/core';
import { english, listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/writing';
import { badFile, type Contents } from '../format.ts';
import { checkLayout } from '../layout.ts';
import type { FileOptions } from '../read.ts';
import { readAny } from '../registry.ts';
import { PARTS, partsIn, type Part } from './parts.ts';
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
  /** What a person should be told: the losses, and anything that was assumed. */
  readonly warnings: readonly Message[];
  /** The warnings in English, if there are any. */
  readonly warning?: string;
}

/** Takes a target's name or its usual extension, in any letter case. */
export function parseTarget(typed: string): TargetName {
  const name = typed.trim().toLowerCase().replace(/^\./, '');
  return checkTarget(name === 'json' ? 'record' : name === 'txt' ? 'text' : name);
}

function checkTarget(name: string): TargetName {
  return checkChoice(text.theFormat(), name, TARGETS);
}

export function convert(contents: Contents, name: TargetName): Conversion {
  checkTarget(name);
  checkContents(contents);
  const { layout, position, record } = contents;
  const target: Target =
    WRITERS[name === 'text' ? (layout || record ? 'board' : 'position') : name];
  const { title, extension, holds, maxSide = Infinity } = target;
  const lost: Message[] = partsIn(contents)
    .filter((part) => !holds.includes(part))
    .map((part) => PARTS[part]());
  try {
    const { width = 0, height = 0 } = layout?.grid ?? record ?? position ?? {};
    if (Math.max(width, height) > maxSide) {
      throw badFile(text.sideTooLong({ most: maxSide, width, height }));
    }
    const data = target.write(contents, (...more) => lost.push(...more));
    const isText = typeof data === 'string';
    const bytes = isText ? new TextEncoder().encode(`${data}\n`) : data;
    if (bytes.length > MAX_FILE_BYTES) throw badFile(text.tooLarge());
    const warnings = [
      ...(lost.length > 0 ? [lossMessage(title, lost)] : []),
      ...((record && target.notes?.(record)) ?? []),
    ];
    const warning = warnings.map(english).join(' ') || undefined;
    return { bytes, isText, extension, losses: lost.map(english), warnings, warning };
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
    throw badFile(text.cannotWrite({ target: title, reason: error.reason }));
  }
}

function lossMessage(target: Message, lost: readonly Message[]): Message {
  if (lost.length < 3) return text.lost({ target, losses: listOf(lost, 'or') });
  return text.lostMany({
    target,
    losses: listOf(lost.slice(0, -1), 'comma'),
    last: lost[lost.length - 1],
  });
}

function checkContents(contents: Contents): void {
  const { layout, position, record } = isObject(contents) ? contents : ({} as Contents);
  const expected = '{ record }, { layout } or { position }';
  checkArgument(Boolean(layout ?? position ?? record), 'bad-option', expected, contents);
  if (layout) checkLayout(layout);
  if (position) checkPosition(position);
  if (record) checkRecord(record);
}

/** Reads a file of any format, and writes what it holds in another. */
export function convertFile(
  bytes: Uint8Array,
  name: TargetName,
  { fileName, mines, as }: FileOptions = {},
): Conversion & Pick<Contents, 'notation'> {
  const holds: readonly Part[] = name === 'text' ? ['mines', 'position'] : WRITERS[name].holds;
  const wanted = !holds.includes('mines')
    ? 'position'
    : holds.includes('position')
      ? undefined
      : 'board';
  const reading = readAny(bytes, fileName, { mines, as, wanted });
  return { ...convert(reading, name), notation: reading.notation };
}
