import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sha1After } from './sha1.ts';

test("agrees with Node's at every length around the ends of blocks, however often it is used", () => {
  const bytes = Uint8Array.from({ length: 300 }, (_, i) => i * i + 7 * i);
  for (let length = 0; length < 200; length++) {
    const hash = sha1After(bytes.subarray(3, 3 + length));
    for (const more of [0, 1, 70]) {
      const expected = createHash('sha1')
        .update(bytes.subarray(3, 3 + length + more))
        .digest('hex');
      const suffix = bytes.subarray(3 + length, 3 + length + more);
      expect(Buffer.from(hash(suffix)).toString('hex')).toBe(expected);
    }
  }
});
