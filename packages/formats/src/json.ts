import * as text from '@minesweeper/messages/records';
import { badFile } from './format.ts';

/** How deep JSON from outside may nest. Writing out a far deeper value would overflow the stack. */
export const MAX_JSON_DEPTH = 64;

export function isNestedTooDeeply(value: unknown, room: number = MAX_JSON_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return room === 0 || parts.some((part) => isNestedTooDeeply(part, room - 1));
}

/** Room for a record with a million mines and a million mouse events. */
const MAX_JSON_PARTS = 2_100_000;

/** Refuses JSON that is small as text and would fill the memory as objects. */
export function checkJsonSize(json: string): void {
  if (json.length < 2 * MAX_JSON_PARTS) return;
  let parts = 0;
  for (let at = 0; at < json.length; at++) if (json[at] === '[' || json[at] === '{') parts++;
  if (parts > MAX_JSON_PARTS) throw badFile(text.tooManyParts({ limit: MAX_JSON_PARTS }));
}

/** Undefined if the text is not JSON. */
export function parseJson(json: string): unknown {
  checkJsonSize(json);
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
