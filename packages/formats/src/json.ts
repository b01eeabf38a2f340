/** How deep JSON from outside may nest. Writing out a far deeper value would overflow the stack. */
export const MAX_JSON_DEPTH = 64;

export function isNestedTooDeeply(value: unknown, room: number = MAX_JSON_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return room === 0 || parts.some((part) => isNestedTooDeeply(part, room - 1));
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
