import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const SINGLE_BYTE = new TextDecoder('latin1');

/** A text file: UTF-8, or UTF-16 if it begins with a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** Whether the bytes begin as text does: with no control codes but spacing, escape and Ctrl-Z. */
export function looksLikeText(bytes: Uint8Array): boolean {
  const start = decodeText(bytes.subarray(0, 256));
  // eslint-disable-next-line no-control-regex
  return !/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(start);
}

/** A name in a replay, which declares no encoding. It never fails. */
export function decodeName(bytes: Uint8Array): string {
  const utf8 = decodeStrictly('utf-8', bytes);
  if (utf8 !== undefined) return utf8;
  // Streaming avoids a shortcut in some Node releases that reads this encoding as Latin-1.
  const western = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  return looksWestern(western) ? western : (decodeStrictly('gb18030', bytes) ?? western);
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

// "Jürgen" is valid GBK too. But accents come singly, or as two small letters inside a word
// ("Conceição"), where Chinese comes as runs of high bytes.
function looksWestern(text: string): boolean {
  // The rarer characters have a letter for their second byte, but then no byte stands alone.
  if (/^([^ -~\s][@-~]){1,4}$/.test(text)) return false;
  const rest = text.replace(/\xa0|(?<=[a-zA-Z])[ß-öø-ÿ]{2}(?![^ -~\s])/g, ' ');
  return !/[^ -~\s]{2}|[^ -~\sÀ-ÿŠšŽžŒœ‘’“”–—´°·]/.test(rest);
}

/** A character for each byte, so that a place in the text is a place in the bytes. */
export function decodeAscii(bytes: Uint8Array): string {
  return SINGLE_BYTE.decode(bytes);
}
