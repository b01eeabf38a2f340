// Metasweeper's replay sets: a 0, the length of a checksum, and then for each game a file name, a
// length, an EVF replay and its checksum.
import * as text from '@minesweeper/messages/reading';
import { ByteReader } from '../bytes/byte-reader.ts';
import { badFile, type Reader } from '../format.ts';
import { evf } from './evf.ts';

const FIRST_NAME_AT = 3;
const MAX_NAME_BYTES = 1024;

export const evfs: Reader = {
  name: 'evfs',
  title: text.replaySet,
  extensions: ['evfs'],
  claim: ({ bytes }) => isReplaySet(bytes) && 'sure',
  read({ bytes }, options) {
    const [first, ...rest] = replaysIn(bytes);
    if (!first) throw badFile(text.cutShort({ part: 'games' }));
    if (rest.length > 0) throw badFile(text.severalReplays({ count: rest.length + 1 }));
    return evf.read({ bytes: first, text: '' }, options);
  },
};

/** A set has no signature, so it is known by the whole replay that follows its first name. */
export function isReplaySet(bytes: Uint8Array): boolean {
  const nameBytes = bytes.subarray(FIRST_NAME_AT, MAX_NAME_BYTES).indexOf(0);
  if (bytes[0] !== 0 || nameBytes < 0) return false;
  const reader = new ByteReader(bytes.subarray(FIRST_NAME_AT + nameBytes + 1));
  if (reader.left < 4) return false;
  const size = reader.u32();
  return size <= reader.left && evf.claim({ bytes: reader.take(size), text: '' }) !== false;
}

/** Yields each whole game before it throws for one that is cut short. */
export function* replaysIn(bytes: Uint8Array): Generator<Uint8Array, void> {
  const reader = new ByteReader(bytes);
  reader.skip(1);
  const checksumBytes = reader.u16();
  reader.part = 'games';
  while (reader.left > 1) {
    reader.terminated();
    yield reader.take(reader.u32());
    reader.skip(checksumBytes);
  }
}
