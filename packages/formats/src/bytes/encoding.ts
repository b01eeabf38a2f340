const SINGLE_BYTE = new TextDecoder('latin1');

/** A text file in any encoding that people save: UTF-8, UTF-16, GBK or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeName(bytes);
}

/** Whether the bytes begin as text does: with no control codes but spacing, escape and Ctrl-Z. */
export function looksLikeText(bytes: Uint8Array): boolean {
  const start = new TextDecoder(utf16Of(bytes)).decode(bytes.subarray(0, 256));
  // eslint-disable-next-line no-control-regex
  return !/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(start);
}

/** Text that declares no encoding, as the names in old replays. It never fails. */
export function decodeName(bytes: Uint8Array): string {
  const utf8 = decodeStrictly('utf-8', bytes);
  if (utf8 !== undefined) return utf8;
  // Streaming avoids a shortcut in some Node releases that reads this encoding as Latin-1.
  const western = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  return looksWestern(western) ? western : (decodeStrictly('gb18030', bytes) ?? western);
}

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, the zero in every other byte of plain letters gives it away.
  const zeros = Array.from(bytes.subarray(0, 8), (byte) => (byte === 0 ? '0' : 'x')).join('');
  return { x0x0x0x0: 'utf-16le', '0x0x0x0x': 'utf-16be' }[zeros];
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
