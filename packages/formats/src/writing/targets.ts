// Every format that can be written. It stands apart from the readers' registry, so that a program
// that only reads does not carry the writers.
import { specName, type GameRecord, type PointerTrack } from '@minesweeper/core';
import { verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/writing';
import { bytesToHex } from '@noble/hashes/utils.js';
import { makeCode } from '../boards/code.ts';
import { writeMbf } from '../boards/mbf.ts';
import { writeMine } from '../boards/mine.ts';
import { makePositionCode } from '../boards/position-code.ts';
import { writePttacg } from '../boards/pttacg.ts';
import { writeTatham } from '../boards/tatham.ts';
import { layoutOf, positionOf, recordOf } from '../contents.ts';
import type { Contents } from '../format.ts';
import { MODE, modeOf } from '../mouse/recording.ts';
import { eventsOf, type Dialect } from '../mouse/synthesise.ts';
import { writeRecord } from '../replays/record.ts';
import { printBoard, printPosition } from '../text/print.ts';
import { EVF_DIALECT, hasZonelessDate, writeEvf } from './evf.ts';
import type { Part } from './parts.ts';
import { RAWVF_DIALECT, writeRawvf } from './rawvf.ts';

export interface Target {
  readonly title: Message;
  readonly extension: string;
  readonly holds: readonly Part[];
  readonly maxSide?: number;
  /** What the writer assumes or changes, where a person should know of it. */
  notes?(record: GameRecord): Message[];
  /** Text gets its last line end from the caller. `lose` names anything more that was left out. */
  write(contents: Contents, lose: (...losses: Message[]) => void): string | Uint8Array;
}

const MAX_BYTE = 255;
const GAME: readonly Part[] = ['mines', 'moves', 'path', 'player', 'date'];

function withEvents(
  dialect: Dialect,
  write: (record: GameRecord, track: PointerTrack) => string | Uint8Array,
): Target['write'] {
  return (contents, lose) => {
    const record = recordOf(contents);
    const { track, losses } = eventsOf(record, dialect);
    lose(...losses);
    return write(record, track);
  };
}

function modeNotes(record: GameRecord): Message[] {
  return modeOf(record) === MODE.cheat ? [text.markedAsCheat()] : [];
}

const mbf: Target = {
  title: verbatim('MBF'),
  extension: 'mbf',
  holds: ['mines'],
  maxSide: MAX_BYTE,
  write: (contents) => writeMbf(layoutOf(contents).grid),
};

const board: Target = {
  title: text.textBoard(),
  extension: 'txt',
  holds: ['mines'],
  write: (contents) => printBoard(layoutOf(contents).grid).join('\n'),
};

const position: Target = {
  title: text.textPosition(),
  extension: 'txt',
  holds: ['position'],
  write(contents) {
    const shown = positionOf(contents);
    return [specName(shown), ...printPosition(shown)].join('\n');
  },
};

const record: Target = {
  title: text.gameRecord(),
  extension: 'json',
  holds: [...GAME, 'start', 'rules', 'assists'],
  write: (contents) => writeRecord(recordOf(contents)),
};

export const WRITERS = {
  evf: {
    title: verbatim('EVF'),
    extension: 'evf',
    holds: GAME,
    maxSide: MAX_BYTE,
    notes: (record) => [
      ...modeNotes(record),
      ...(hasZonelessDate(record) ? [text.assumedUtc()] : []),
    ],
    write: withEvents(EVF_DIALECT, writeEvf),
  },
  rawvf: {
    title: verbatim('RAWVF'),
    extension: 'rawvf',
    holds: GAME,
    notes: modeNotes,
    write: withEvents(RAWVF_DIALECT, writeRawvf),
  },
  record,
  mbf,
  abf: { ...mbf, title: verbatim('ABF'), extension: 'abf' },
  hex: {
    ...mbf,
    extension: 'txt',
    write: (contents) => bytesToHex(writeMbf(layoutOf(contents).grid)).replace(/..(?!$)/g, '$& '),
  },
  mine: {
    title: text.mineFile(),
    extension: 'mine',
    holds: ['mines', 'position'],
    write(contents, lose) {
      const shown = positionOf(contents);
      const grid = contents.layout || contents.record?.mines ? layoutOf(contents).grid : undefined;
      const written = writeMine(shown, grid);
      if (written.split('F').length < shown.rows.join('').split('F').length)
        lose(text.wrongFlags());
      return written;
    },
  },
  tatham: {
    title: text.tathamId(),
    extension: 'txt',
    holds: ['mines', 'start'],
    write: (contents) => writeTatham(layoutOf(contents)),
  },
  pttacg: {
    title: text.pttacgString(),
    extension: 'txt',
    holds: ['mines'],
    write: (contents) => writePttacg(layoutOf(contents).grid),
  },
  code: {
    title: text.shareCode(),
    extension: 'txt',
    holds: ['mines', 'start', 'rules', 'challenge'],
    write: (contents) => makeCode(layoutOf(contents)),
  },
  board,
  position,
  'position-code': {
    title: text.positionCode(),
    extension: 'txt',
    holds: ['position'],
    write: (contents) => makePositionCode(positionOf(contents)),
  },
} satisfies Record<string, Target>;
