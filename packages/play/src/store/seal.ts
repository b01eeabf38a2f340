// What is derived from the records carries a checksum. That shows any damage, for far less than a
// schema would cost to load and to run, and whatever fails it is simply derived again.
import { hashText } from '@minesweeper/core';

const SEALED = /^\{"check":(\d+),"data":(.*)\}$/s;

/** One line of JSON. */
export function seal(data: unknown): string {
  const json = JSON.stringify(data);
  return `{"check":${checksumOf(json)},"data":${json}}`;
}

/** Undefined unless it is exactly what `seal` gave. */
export function unseal<T>(text: unknown): T | undefined {
  const [, check, json] = (typeof text === 'string' && SEALED.exec(text)) || [];
  return json && Number(check) === checksumOf(json) ? (JSON.parse(json) as T) : undefined;
}

function checksumOf(json: string): number {
  return hashText(json)[0] >>> 0;
}
