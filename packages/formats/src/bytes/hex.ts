/** `digits` holds hex digits and nothing else. An odd last one is the high half of a byte. */
export function hexToBytes(digits: string): Uint8Array {
  return new Uint8Array(Math.ceil(digits.length / 2)).map((_, i) =>
    parseInt(digits.slice(2 * i, 2 * i + 2).padEnd(2, '0'), 16),
  );
}

export function bytesToHex(bytes: Uint8Array, separator: string = ''): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(separator);
}
