// Minesweeper Clone's replays. They hold samples of the buttons and the position, not events.
import { isReasonable } from '@minesweeper/core';
import * as text from '@minesweeper/messages/reading';
import { ByteReader } from '../bytes/byte-reader.ts';
import { decodeAscii, decodeName } from '../bytes/encoding.ts';
import { readMineList } from '../bytes/mines.ts';
import { badFile, type Reader, type Source } from '../format.ts';
import { MODE, readingEvents, type Recording } from '../mouse/recording.ts';
import type { Track } from '../mouse/track.ts';
import { localDate } from './dates.ts';
import { readShuffledSamples, sampleAdder } from './mvf-samples.ts';

const VARIANT_AT = 27;
const HEADLESS_BODY_AT = 7;
const NAME_BYTES = 100;
const OLD_SAMPLE_BYTES = 8;
/** By the number in the file; the rest are standard. */
const MODES: Readonly<Record<number, number | undefined>> = { 3: MODE.knownBoard, 4: MODE.cheat };

export const mvf: Reader = {
  name: 'mvf',
  title: () => text.replayIn({ name: 'MVF' }),
  extensions: ['mvf'],
  claim({ bytes }) {
    if (isSigned(bytes)) return 'sure';
    const level = bytes[HEADLESS_BODY_AT + 7];
    if (isHeadless(bytes)) return level >= 1 && level <= 5 && 'maybe';
    const [width, height, high, low] = bytes;
    return isReasonable(width, height, high * 256 + low) && oldTailBytes(bytes) > 0 && 'maybe';
  },
  read: readingEvents(parse),
};

function isSigned(bytes: Uint8Array): boolean {
  return bytes[0] === 0x11 && bytes[1] === 0x4d;
}

function isHeadless(bytes: Uint8Array): boolean {
  return bytes[0] === 0 && bytes[1] === 0;
}

function parse({ bytes }: Source, track: Track): Recording {
  if (!isSigned(bytes) && !isHeadless(bytes)) return parseOld(bytes, track);
  const reader = new ByteReader(bytes);
  const variant = isSigned(bytes) ? decodeAscii(reader.take(VARIANT_AT + 1))[VARIANT_AT] : '5';
  if (!'5678'.includes(variant)) throw badFile(text.cloneVersion());
  const is2007 = variant === '6' || variant === '7';
  reader.skip((isHeadless(bytes) ? HEADLESS_BODY_AT : is2007 ? 71 : 74) - reader.at);

  const [month, day, year] = [reader.u8(), reader.u8(), reader.u16()];
  const date = localDate(year, month, day, ...reader.take(3));
  const [, mode] = reader.take(2);
  reader.skip(is2007 ? 3 : 13); // the time, and in 0.97 the 3BV and the clicks
  const questionMarks = reader.u8() !== 0;
  const grid = readMineList(reader, 1);
  reader.part = 'player';
  const player = decodeName(reader.counted());
  readShuffledSamples(reader, is2007, sampleAdder(track));
  return { grid, questionMarks, player, date, mode: MODES[mode] };
}

/** Version 0.96 and earlier: a board, plain samples, then the time, the name and a checksum. */
function parseOld(bytes: Uint8Array, track: Track): Recording {
  const reader = new ByteReader(bytes);
  const grid = readMineList(reader);
  const questionMarks = reader.take(2)[0] !== 0;
  const tailBytes = oldTailBytes(bytes);
  if (tailBytes === 0 || tailBytes > reader.left) {
    throw badFile(text.noTail());
  }
  const samples = reader.section('events', reader.left - tailBytes);
  const endMs = reader.u16() * 1000 + reader.u8() * 10;
  const player = tailBytes > NAME_BYTES ? decodeName(reader.take(NAME_BYTES)) : undefined;

  const add = sampleAdder(track);
  let [timeMs, px, py] = [0, 0, 0];
  while (samples.left >= OLD_SAMPLE_BYTES) {
    const nextMs = samples.u8() * 1000 + samples.u8() * 10;
    if (nextMs < timeMs || nextMs > endMs) break;
    add((timeMs = nextMs), samples.u8(), (px = samples.i16()), (py = samples.i16()));
    samples.skip(1);
  }
  // The release that ended the game was not recorded.
  add(timeMs, 0, px, py);
  return { grid, questionMarks, player };
}

/** How long the part after the samples is, or 0 if the file does not end as one of these does. */
function oldTailBytes(bytes: Uint8Array): number {
  const end = decodeAscii(bytes.subarray(-25));
  if (/\d{10}$/.test(end)) return end.slice(-13, -10) === '   ' ? 113 : 13;
  // Samples are full of zeros too, so a file that was cut short is told by its lack of a name.
  const name = bytes.subarray(-22 - NAME_BYTES, -22);
  const isName = name.filter((byte) => byte < 32).length < NAME_BYTES / 10;
  return isName && bytes.at(-22) === 0 && bytes.at(-1) === 0 ? 125 : 0;
}
