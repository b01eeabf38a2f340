// What is derived from the records carries a checksum. That shows any damage, for far less than a
// schema would cost to load and to run, and whatever fails it is simply derived again.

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

/** 32-bit FNV-1a over UTF-16 code units. */
function checksumOf(json: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < json.length; i++) hash = Math.imul(hash ^ json.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
