// Metasweeper's replays, versions 0 to 4.
import { isReasonable, type Grid, type MouseKind, type Size } from '@minesweeper/core';
import * as text from '@minesweeper/messages/reading';
import { ByteReader } from '../bytes/byte-reader.ts';
import { decodeName } from '../bytes/encoding.ts';
import { gridOfBitmap } from '../bytes/mines.ts';
import { badFile, type Reader, type Source } from '../format.ts';
import { readingEvents, type Recording } from '../mouse/recording.ts';
import type { Track } from '../mouse/track.ts';
import { dateOfUnixTime, parseDate } from './dates.ts';

export const EVF_VERSION = 4;
/** The kinds of codes 1 to 9. */
export const EVF_KINDS: readonly MouseKind[] = [
  'mv',
  'lc',
  'lr',
  'rc',
  'rr',
  'mc',
  'mr',
  'pf',
  'cc',
];
export const EVF_END = 0;
export const EVF_PAUSE = 255;

/** Codes 10 to 12 say only that one of these buttons changed. */
const BUTTONS = ['l', 'r', 'm'] as const;
const LAST_MOUSE_CODE = EVF_KINDS.length + BUTTONS.length;
const END_WITHOUT_CHECKSUM = 255;
const TRANSCODED = 0x08;

type Body = Pick<Recording, 'grid' | 'player' | 'date'>;
type AddEvent = (timeMs: number, code: number, px: number, py: number) => void;

export const evf: Reader = {
  name: 'evf',
  title: () => text.replayIn({ name: 'EVF' }),
  extensions: ['evf'],
  claim({ bytes }) {
    const [height, width, high, low] = bytes.subarray(bytes[0] < 3 ? 2 : 3);
    return bytes[0] <= EVF_VERSION && isReasonable(width, height, high * 256 + low) && 'maybe';
  },
  read: readingEvents(parse),
};

function parse({ bytes }: Source, track: Track): Recording {
  const reader = new ByteReader(bytes);
  const version = reader.u8();
  if (version > EVF_VERSION) {
    throw badFile(text.evfVersion({ version, most: EVF_VERSION }));
  }
  const summary = reader.u8();
  // The settings' question-mark bit has no agreed meaning, so the marks stay off.
  if (version >= 3) reader.skip(1);
  const size = { height: reader.u8(), width: reader.u8() };
  const [mineCount, cellSize, mode] = [reader.u16(), reader.u8(), reader.u16()];
  reader.skip(version < 4 ? 5 : 6); // 3BV and time

  const add = eventAdder(track);
  const body =
    version < 4
      ? readOldBody(reader, size, version, add)
      : readBody(reader, size, (summary & TRANSCODED) !== 0, add);
  if (body.grid.mineCount !== mineCount) {
    throw badFile(text.minesDiffer({ stated: mineCount, found: body.grid.mineCount }));
  }
  return { ...body, cellSize, mode };
}

function readOldBody(reader: ByteReader, size: Size, version: number, add: AddEvent): Body {
  const [, player, , , start] = readTexts(reader, version < 2 ? 7 : 8);
  const grid = readBitmap(reader, size);
  reader.part = 'events';
  let code = reader.u8();
  for (; code !== EVF_END && code !== END_WITHOUT_CHECKSUM; code = reader.u8()) {
    if (code > LAST_MOUSE_CODE) throw unknownEvent(code, reader);
    add(reader.u24(), code, reader.i16(), reader.i16());
  }
  if (code === EVF_END) reader.section('checksum', 32);
  return { grid, player: decodeName(player), date: parseDate(decodeName(start)) };
}

function readBody(reader: ByteReader, size: Size, isTranscoded: boolean, add: AddEvent): Body {
  reader.skip(2); // country
  const startMicroseconds = reader.u32() * 2 ** 32 + reader.u32();
  reader.skip(8); // end
  readTexts(reader, isTranscoded ? 3 : 1); // program, transcoder, original encoding
  const [player] = readTexts(reader, 3);
  reader.skip(reader.u16()); // device
  const grid = readBitmap(reader, size);
  readTexts(reader, reader.u16()); // names of metrics

  reader.part = 'events';
  let timeMs = 0;
  let px = 0;
  let py = 0;
  for (let code = reader.u8(); code !== EVF_END; code = reader.u8()) {
    timeMs += code === EVF_PAUSE ? reader.u16() : reader.u8();
    if (code <= LAST_MOUSE_CODE) add(timeMs, code, (px += reader.i16()), (py += reader.i16()));
    else if (code !== EVF_PAUSE) skipOtherEvent(code, reader);
  }
  reader.part = 'checksum';
  reader.skip(reader.u16());
  const date = dateOfUnixTime(Math.floor(startMicroseconds / 1000));
  return { grid, player: decodeName(player), date };
}

function skipOtherEvent(code: number, reader: ByteReader): void {
  const isGameState = (code >= 81 && code <= 83) || code === 99;
  const isCellDisplay = code >= 100 && code <= 121;
  const isMetric = code === 200 || code === 201;
  if (isCellDisplay || isMetric) reader.skip(2);
  else if (!isGameState) throw unknownEvent(code, reader);
  if (code === 200) reader.skip(8);
  if (code === 201) reader.terminated();
}

function eventAdder(track: Track): AddEvent {
  const held = { l: false, r: false, m: false };
  return (timeMs, code, px, py) => {
    if (code === 1) return track.add(timeMs, 'mv', px, py);
    const changed = BUTTONS[code - EVF_KINDS.length - 1];
    const kind = EVF_KINDS[code - 1] ?? `${changed}${held[changed] ? 'r' : 'c'}`;
    if (kind === 'cc') held.l = held.r = true;
    for (const button of BUTTONS) if (kind[0] === button) held[button] = kind[1] === 'c';
    return track.add(timeMs, kind, px, py);
  };
}

function readTexts(reader: ByteReader, count: number): Uint8Array[] {
  return Array.from({ length: count }, () => reader.terminated());
}

function readBitmap(reader: ByteReader, size: Size): Grid {
  reader.part = 'board';
  return gridOfBitmap(size, reader.take(Math.ceil((size.width * size.height) / 8)), 8);
}

function unknownEvent(code: number, reader: ByteReader): Error {
  return badFile(text.unknownEvent({ code, byte: reader.at }));
}
