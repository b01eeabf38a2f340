// Plays games into the Store in MINESWEEPER_HOME, and prints each thing as soon as it is reported saved.
import { writeSync } from 'node:fs';
import { openFileStore } from '../../src/node/index.ts';
import { game } from './games.ts';

const [first, count] = process.argv.slice(2).map(Number);
const store = openFileStore();

for (let n = first; n < first + count; n++) {
  const date = new Date().toISOString();
  for (const timeMs of [1, 2]) {
    await store.save(game(n, { outcome: 'unfinished', timeMs, date }));
    writeSync(1, `saved game-${n} ${timeMs}\n`);
  }
  if (await store.add([game(n, { date })])) writeSync(1, `added game-${n}\n`);
  await store.discard(`game-${n}`);
  await store.summary();
}
