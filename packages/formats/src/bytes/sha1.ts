// SHA-1 (FIPS 180-4), only to unmask Tatham's game IDs. The browser's own is asynchronous, and a
// library would be a fortieth of the whole web client.

const BLOCK_BYTES = 64;
const INITIAL_STATE = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];

/** Hashes `prefix` followed by any suffix, working through the prefix only once. */
export function sha1After(prefix: Uint8Array): (suffix: Uint8Array) => Uint8Array {
  const whole = prefix.length - (prefix.length % BLOCK_BYTES);
  const state = absorb(Int32Array.from(INITIAL_STATE), prefix.subarray(0, whole));
  return (suffix) => {
    // The message ends with a 1 bit, zeros, and its length in bits as the last 8 bytes of a block.
    const rest = [...prefix.subarray(whole), ...suffix, 0x80];
    const end = new Uint8Array(Math.ceil((rest.length + 8) / BLOCK_BYTES) * BLOCK_BYTES);
    end.set(rest);
    new DataView(end.buffer).setBigUint64(
      end.length - 8,
      BigInt(prefix.length + suffix.length) * 8n,
    );
    const words = absorb(state, end);
    return Uint8Array.from({ length: 20 }, (_, i) => words[i >> 2] >> (24 - 8 * (i % 4)));
  };
}

function absorb(state: Int32Array, blocks: Uint8Array): Int32Array {
  const view = new DataView(blocks.buffer, blocks.byteOffset, blocks.length);
  const w = new Int32Array(80);
  for (let at = 0; at < blocks.length; at += BLOCK_BYTES) {
    let [a, b, c, d, e] = state;
    for (let t = 0; t < 80; t++) {
      w[t] =
        t < 16 ? view.getInt32(at + 4 * t) : rotate(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
      [a, b, c, d, e] = [(rotate(a, 5) + mix(t, b, c, d) + e + w[t]) | 0, a, rotate(b, 30), c, d];
    }
    state = state.map((word, i) => word + [a, b, c, d, e][i]);
  }
  return state;
}

function mix(round: number, b: number, c: number, d: number): number {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
