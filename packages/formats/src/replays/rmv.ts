// Viennasweeper's replays, versions 1 and 2.
import type { MouseKind } from '@minesweeper/core';
import * as text from '@minesweeper/messages/reading';
import { ByteReader } from '../bytes/byte-reader.ts';
import { decodeAscii, decodeName } from '../bytes/encoding.ts';
import { readMineList } from '../bytes/mines.ts';
import { badFile, type Reader, type Source } from '../format.ts';
import { readingEvents, type Recording } from '../mouse/recording.ts';
import { centrePixel, USUAL_CELL_SIZE, type Track } from '../mouse/track.ts';
import { dateOfUnixTime } from './dates.ts';

const SIGNATURE = '*rmv';
/** The kinds of codes 1 to 7. */
const KINDS: readonly MouseKind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];
const SHORT_MOVE = 28;
/** Version 1 counts pixels from the corner of the window, not of the board. */
const V1_MARGIN = { x: 12, y: 56 };

export const rmv: Reader = {
  name: 'rmv',
  title: () => text.replayIn({ name: 'RMV' }),
  extensions: ['rmv'],
  claim: ({ bytes }) => decodeAscii(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE && 'sure',
  read: readingEvents(parse),
};

function parse({ bytes }: Source, track: Track): Recording {
  const file = new ByteReader(bytes);
  if (decodeAscii(file.take(SIGNATURE.length)) !== SIGNATURE) {
    throw badFile(text.noSignature({ signature: SIGNATURE }));
  }
  const version = file.u16();
  if (version !== 1 && version !== 2) {
    throw badFile(text.rmvVersion({ version }));
  }
  const { names, board, preflags, properties, events } = readSections(file, version);

  const [name, nickname] = Array.from({ length: Math.min(2, names.u16()) }, () =>
    decodeName(names.counted()).trim(),
  );
  const date = dateOfUnixTime(board.u32() * 1000);
  const grid = readMineList(board);
  const [marks, , mode, , , , statedCellSize] = properties.take(properties.left);
  const cellSize = version === 1 ? USUAL_CELL_SIZE : statedCellSize;
  for (let count = preflags.left > 0 ? preflags.u16() : 0; count > 0; count--) {
    track.add(0, 'pf', ...centrePixel({ x: preflags.u8(), y: preflags.u8() }, cellSize));
  }
  readEvents(events, version, track);
  return { grid, cellSize, questionMarks: marks > 0, mode, player: name || nickname, date };
}

type Sections = Record<'names' | 'board' | 'preflags' | 'properties' | 'events', ByteReader>;

function readSections(file: ByteReader, version: number): Sections {
  file.skip(version === 1 ? 4 : 6); // the program, and a file size that is often wrong
  const texts = (version === 1 ? file.u16() : 0) + file.u16();
  const [names, board, preflags, properties] = [file.u16(), file.u16(), file.u16(), file.u16()];
  const extensions = version === 1 ? 0 : file.u16();
  const events = file.u32();
  file.skip(2 + texts); // the checksum's size
  const sections = {
    names: file.section('player', names),
    board: file.section('board', board),
    preflags: file.section('flags', preflags),
    properties: file.section('properties', properties),
  };
  file.skip(extensions);
  // The end event says where to stop, so only a size past the end of the file means anything.
  file.part = 'events';
  file.at = file.skip(events);
  return { ...sections, events: file };
}

function readEvents(events: ByteReader, version: number, track: Track): void {
  const margin = version === 1 ? V1_MARGIN : { x: 0, y: 0 };
  let [timeMs, px, py] = [0, 0, 0];
  let hasPressed = false;
  for (let code = events.u8(); code < 15 || code > 17; code = events.u8()) {
    if (code >= 1 && code <= KINDS.length) {
      const kind = KINDS[code - 1];
      timeMs = events.u24();
      events.skip(1); // held buttons
      px = events.i16() - margin.x;
      py = events.i16() - margin.y;
      // Recording begins with the first open, so its press is missing.
      if (kind === 'lr' && !hasPressed) track.add(timeMs, 'lc', px, py);
      hasPressed ||= kind === 'lc' || kind === 'lr';
      track.add(timeMs, kind, px, py);
    } else if (code === SHORT_MOVE && version === 2) {
      timeMs += events.u8();
      const step = events.u8();
      track.add(timeMs, 'mv', (px += signedNibble(step >> 4)), (py += signedNibble(step & 15)));
    } else if (code >= 9 && code < SHORT_MOVE) {
      events.skip(2); // a cell that changed its look
    } else if (code === 0 && version === 1) {
      events.skip(4);
    } else {
      throw badFile(text.unknownEvent({ code, byte: events.at - 1 }));
    }
  }
}

function signedNibble(nibble: number): number {
  return (nibble ^ 8) - 8;
}
