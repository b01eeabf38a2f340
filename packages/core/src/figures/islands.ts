import { neighbourIndices, type Size } from '../layout/cell.ts';
import { ISOLATED, type Regions } from '../record/bbbv.ts';

/** How many connected groups the isolated cells form; diagonals connect. */
export function countIslands(size: Size, { labels }: Regions): number {
  const seen = new Uint8Array(labels.length);
  const around = new Int32Array(8);
  let islands = 0;
  for (let seed = 0; seed < labels.length; seed++) {
    if (labels[seed] !== ISOLATED || seen[seed]) continue;
    islands++;
    seen[seed] = 1;
    for (const stack = [seed]; stack.length > 0;) {
      for (let i = neighbourIndices(size, stack.pop() ?? seed, around); i-- > 0;) {
        const next = around[i];
        if (labels[next] !== ISOLATED || seen[next]) continue;
        seen[next] = 1;
        stack.push(next);
      }
    }
  }
  return islands;
}
