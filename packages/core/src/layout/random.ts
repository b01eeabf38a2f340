import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a uniform whole number from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

/** Seeds fix boards for ever, so neither this nor `hashText` may change what it gives. */
export function seededRandom(seed: string): Random {
  const source = xoroshiro128plusFromState(hashText(seed));
  return (bound) => uniformInt(source, 0, bound - 1);
}

/** Four 32-bit words, each of which depends on every character. Not for secrets. */
export function hashText(text: string): number[] {
  let [a, b, c, d] = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];
  // Four rounds past the end carry the last character into every word.
  for (let i = 0; i < text.length + 4; i++) {
    a = scramble((a + d) ^ (i < text.length ? text.charCodeAt(i) : ~text.length));
    b = scramble(b + a);
    c = scramble(c ^ b);
    d = scramble(d + c);
  }
  return [a, b, c, d];
}

// A bijection of 32-bit words in which each input bit flips about half of the output.
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
