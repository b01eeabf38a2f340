// Damages files that the project writes itself. For a long run: FUZZ_ROUNDS=5000 npx vitest run fuzz
import { MAX_FILE_BYTES, MinesweeperError, seededRandom, type Random } from '@minesweeper/core';
import { expect, test } from 'vitest';
import { decodeText, parseLayout, readPosition, readReplay, readStats } from '../src/index.ts';
import { parseRecord } from '../src/replays/record.ts';
import { convert, convertFile, TARGETS } from '../src/writing/convert.ts';
import { FOREIGN_FILES } from './foreign-files.ts';
import { playedGame } from './games.ts';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 60);
const record = playedGame({ width: 6, height: 5, mines: 5 }, 'fuzz', { pathSteps: 1 });
const FILES = [
  ...Object.entries(FOREIGN_FILES).map(([name, write]) => [name, write(record)]),
  ...TARGETS.map((target) => [target, convert({ record }, target).bytes]),
];
const NAMES = ['', 'a.avf', 'a.evf', 'a.rmv', 'a.mvf', 'a.rawvf', 'a.mbf', 'a.mine', 'a.json'];
const WORDS = ['\xff\xff\xff\xff', '\0\0\0\0', '99999999999', '-1', '1e99', '\n', ' ', 'null', '%'];

function damage(original: Uint8Array, random: Random): Uint8Array {
  const bytes = [...original];
  for (let edits = 1 + random(3); edits > 0; edits--) {
    // Half of the edits go to the header, where the lengths are.
    const at = random(1 + (random(2) ? bytes.length : Math.min(bytes.length, 110)));
    const word = Buffer.from(WORDS[random(WORDS.length)], 'latin1');
    [
      () => bytes.splice(at, 1, random(256)),
      () => bytes.splice(at, 1, bytes[at] ^ (1 << random(8))),
      () => bytes.splice(at, word.length, ...word),
      () => bytes.splice(at, 0, ...word),
      () => bytes.splice(at, random(20)),
      () => bytes.splice(at, 0, ...bytes.slice(random(at + 1), at).slice(0, 40)),
      () => bytes.splice(at),
    ][random(7)]();
  }
  return Uint8Array.from(bytes);
}

function outcomeOf(read: () => unknown): unknown {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof MinesweeperError) || /undefined|NaN/.test(error.message)) throw error;
    return undefined;
  }
}

test.each(FILES)(
  'damaged %s is refused in words, or read as something sound',
  { timeout: 0 },
  (name, original) => {
    const random = seededRandom(`fuzz ${name}`);
    let refused = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const bytes = damage(original, random);
      const fileName = NAMES[random(NAMES.length)];
      const stats = outcomeOf(() => readStats(bytes, fileName));
      if (stats) expect(Object.values(stats)).not.toContain(NaN);
      else refused++;
      const replay = outcomeOf(() => readReplay(bytes, fileName));
      // Whatever is imported has to be fit to store.
      if (replay) parseRecord(JSON.parse(JSON.stringify(replay.record)));
      outcomeOf(() => readPosition(bytes, { fileName }));
      outcomeOf(() => parseLayout(decodeText(bytes)));
      outcomeOf(() => convertFile(bytes, TARGETS[random(TARGETS.length)], { fileName }));
    }
    expect(refused).toBeGreaterThan(0);
  },
);

test.each([
  ['9x9', 'a'],
  ['1A', ' b'],
  ['?b=1&m=', 'a '],
  ['{"version":1,"rules":{}', '\n'],
  ['', '* '],
  ['', '%23'],
  ['', 'm.\n'],
  ['[', '[],'],
])('%j and then %j up to the size limit is refused in words', (start, filler) => {
  const bytes = Buffer.alloc(MAX_FILE_BYTES, filler);
  bytes.write(start);
  expect(() => readStats(bytes)).toThrow(MinesweeperError);
});
