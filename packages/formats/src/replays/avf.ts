// Minesweeper Arbiter's replays.
import { Grid, type BoardSpec, type Cell, type MouseKind } from '@minesweeper/core';
import * as text from '@minesweeper/messages/reading';
import { ByteReader } from '../bytes/byte-reader.ts';
import { decodeAscii, decodeName } from '../bytes/encoding.ts';
import { badFile, type Reader, type Source } from '../format.ts';
import { readingEvents, type Recording } from '../mouse/recording.ts';
import { USUAL_CELL_SIZE, type Track } from '../mouse/track.ts';
import { CLASSIC_LEVELS } from './classic-levels.ts';
import { parseDate } from './dates.ts';

const LEVEL_AT = 5;
const BEGINNER = 3;
const CUSTOM = 6;
const MARKS_ON = 17;
const EVENT_BYTES = 8;
const CR = 13;
/** Further than the scrambled block and the info text ever reach. */
const SEARCH_BYTES = 640;

const KINDS: Readonly<Record<number, MouseKind | undefined>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};

export const avf: Reader = {
  name: 'avf',
  title: () => text.replayIn({ name: 'AVF' }),
  extensions: ['avf'],
  claim({ bytes }) {
    const level = bytes[LEVEL_AT];
    if (!(level >= BEGINNER && level <= CUSTOM)) return false;
    const mines = CLASSIC_LEVELS[level - BEGINNER]?.mines ?? bytes[8] * 256 + bytes[9];
    return findInfo(bytes, LEVEL_AT + 2 * mines) !== null && 'sure';
  },
  read: readingEvents(parse),
};

function parse({ bytes }: Source, track: Track): Recording {
  const reader = new ByteReader(bytes);
  const { width, height, mines: mineCount } = readSpec(reader);
  reader.part = 'mines';
  const mines: Cell[] = [];
  while (mines.length < mineCount) mines.push({ y: reader.u8() - 1, x: reader.u8() - 1 });
  const grid = Grid.fromMines(width, height, mines);

  const info = findInfo(bytes, reader.at);
  if (!info) throw badFile(text.noGameDetails());
  const infoAt = reader.at + info.index;
  readEvents(bytes, findEvents(bytes, infoAt + info[0].length, width), track);
  return {
    grid,
    questionMarks: bytes[infoAt - 2] === MARKS_ON,
    player: nameIn(bytes),
    date: parseDate(/\|(\d+\.[^|]*)/.exec(info[0])?.[1]),
  };
}

function readSpec(reader: ByteReader): BoardSpec {
  reader.skip(LEVEL_AT);
  const level = reader.u8();
  if (level < BEGINNER || level > CUSTOM) throw badFile(text.unknownLevel());
  if (level < CUSTOM) return CLASSIC_LEVELS[level - BEGINNER];
  return { width: reader.u8() + 1, height: reader.u8() + 1, mines: reader.u16() };
}

// The scrambled block before it can hold a bracket too, so it takes more than that to find it.
function findInfo(bytes: Uint8Array, from: number): RegExpExecArray | null {
  return /\[[0-3]\|[^\]]*\]/.exec(decodeAscii(bytes.subarray(from, from + SEARCH_BYTES)));
}

// Filler of no stated length comes first. The first event is in second 1, and on the board.
function findEvents(bytes: Uint8Array, from: number, width: number): number {
  const highestPx = Math.max(1, (width * USUAL_CELL_SIZE) >> 8);
  const isEvent = (at: number): boolean => KINDS[bytes[at]] !== undefined || !secondAt(bytes, at);
  for (let at = from; at < from + SEARCH_BYTES; at++) {
    const fits = bytes[at + 2] === 1 && bytes[at + 1] <= highestPx;
    if (fits && isEvent(at) && isEvent(at + EVENT_BYTES)) return at;
  }
  throw badFile(text.noEvents());
}

function readEvents(bytes: Uint8Array, from: number, track: Track): void {
  for (let at = from; at + EVENT_BYTES <= bytes.length; at += EVENT_BYTES) {
    const second = secondAt(bytes, at);
    if (second === 0) return;
    const kind = KINDS[bytes[at]];
    if (!kind) throw badFile(text.unknownEvent({ code: bytes[at], byte: at }));
    const timeMs = (second - 1) * 1000 + bytes[at + 4] * 10;
    track.add(timeMs, kind, splitWord(bytes, at + 1), splitWord(bytes, at + 5));
  }
  throw badFile(text.cutShort({ part: 'events' }));
}

function secondAt(bytes: Uint8Array, event: number): number {
  return (bytes[event + 6] << 8) | bytes[event + 2];
}

/** Signed, since a pointer left of or above the board wraps round. */
function splitWord(bytes: Uint8Array, at: number): number {
  return ((bytes[at] << 24) >> 16) | bytes[at + 2];
}

/** The line before the program's banner, which ends the file. */
function nameIn(bytes: Uint8Array): string | undefined {
  const tail = bytes.subarray(-SEARCH_BYTES);
  const banner = decodeAscii(tail).lastIndexOf('\rMinesweeper Arbiter');
  if (banner < 1) return undefined;
  return decodeName(tail.subarray(tail.lastIndexOf(CR, banner - 1) + 1, banner));
}
