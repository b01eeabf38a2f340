// Every code ends in the same checksum, which tells a code from other words, and a newer code from
// a damaged one.
import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/codes';

const CHECKSUM_LENGTH = 6;
const MAX_LENGTH = 1_000_000;
const CRC_30_POLYNOMIAL = 0x2030b9c7;

/** A position code begins with this letter, and a share code with its version, a digit. */
export const POSITION_MARK = 'P';

export function withChecksum(body: string): string {
  return body + checksum(body);
}

/**
 * The intact codes in a text, without their checksums. It takes a code or a whole link, in which
 * the code is the value of `key`, however a mail or chat program has wrapped or quoted it.
 */
export function codesIn(source: string, key: string): string[] {
  if (source.length > MAX_LENGTH) return [];
  const pasted = new RegExp(`[?&#]${key}=([^&#]*)`, 'i').exec(source)?.[1] ?? source;
  const pieces = pasted.match(/[\w-]+/g) ?? [];
  // Pieces are either one code that was broken over lines, or a code among other words.
  const codes = new Set([pieces.join(''), ...pieces].filter(isIntact));
  return [...codes].map((code) => code.slice(0, -CHECKSUM_LENGTH));
}

export function onlyCodeIn(source: string, key: string): string {
  const [code, another] = codesIn(source, key);
  if (code === undefined) throw damagedCode();
  if (another) throw new MinesweeperError('bad-code', text.severalCodes());
  return code;
}

export function damagedCode(): MinesweeperError {
  return new MinesweeperError('bad-code', text.damagedCode());
}

function isIntact(code: string): boolean {
  return code.length > CHECKSUM_LENGTH && code.endsWith(checksum(code.slice(0, -CHECKSUM_LENGTH)));
}

// A CRC catches every wrong character and swapped pair. It is spelled in letters and digits alone,
// because chat programs leave a final dash or underscore out of a link.
function checksum(body: string): string {
  let crc = 2 ** 30 - 1;
  for (let i = 0; i < body.length; i++) {
    crc ^= body.charCodeAt(i) << 22;
    for (let bit = 0; bit < 8; bit++) {
      crc = ((crc << 1) ^ (crc >> 29 ? CRC_30_POLYNOMIAL : 0)) & (2 ** 30 - 1);
    }
  }
  return crc.toString(32).padStart(CHECKSUM_LENGTH, '0');
}
