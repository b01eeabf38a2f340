// Every format that can be written. It stands apart from the readers' registry, so that a program
// that only reads does not carry the writers.
import { specName, type GameRecord, type PointerTrack } from '@minesweeper/core';
import { makeCode } from '../boards/code.ts';
import { writeMbf } from '../boards/mbf.ts';
import { writeMine } from '../boards/mine.ts';
import { writePttacg } from '../boards/pttacg.ts';
import { writeTatham } from '../boards/tatham.ts';
import { bytesToHex } from '../bytes/hex.ts';
import { layoutOf, positionOf, recordOf } from '../contents.ts';
import type { Contents } from '../format.ts';
import { eventsOf, type Dialect } from '../mouse/synthesise.ts';
import { writeRecord } from '../replays/record.ts';
import { printBoard, printPosition } from '../text/print.ts';
import { EVF_DIALECT, writeEvf } from './evf.ts';
import type { Part } from './parts.ts';
import { RAWVF_DIALECT, writeRawvf } from './rawvf.ts';

export interface Target {
  readonly title: string;
  readonly extension: string;
  readonly holds: readonly Part[];
  readonly maxSide?: number;
  /** Text gets its last line end from the caller. `lose` names anything more that was left out. */
  write(contents: Contents, lose: (...losses: string[]) => void): string | Uint8Array;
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

const mbf: Target = {
  title: 'MBF',
  extension: 'mbf',
  holds: ['mines'],
  maxSide: MAX_BYTE,
  write: (contents) => writeMbf(layoutOf(contents).grid),
};

const board: Target = {
  title: 'a text board',
  extension: 'txt',
  holds: ['mines'],
  write: (contents) => printBoard(layoutOf(contents).grid).join('\n'),
};

const position: Target = {
  title: 'a text position',
  extension: 'txt',
  holds: ['position'],
  write(contents) {
    const shown = positionOf(contents);
    return [specName(shown), ...printPosition(shown)].join('\n');
  },
};

const record: Target = {
  title: 'a game record',
  extension: 'json',
  holds: [...GAME, 'start', 'rules', 'assists'],
  write: (contents) => writeRecord(recordOf(contents)),
};

export const WRITERS = {
  evf: {
    title: 'EVF',
    extension: 'evf',
    holds: GAME,
    maxSide: MAX_BYTE,
    write: withEvents(EVF_DIALECT, writeEvf),
  },
  rawvf: {
    title: 'RAWVF',
    extension: 'rawvf',
    holds: GAME,
    write: withEvents(RAWVF_DIALECT, writeRawvf),
  },
  record,
  mbf,
  abf: { ...mbf, title: 'ABF', extension: 'abf' },
  hex: {
    ...mbf,
    extension: 'txt',
    write: (contents) => bytesToHex(writeMbf(layoutOf(contents).grid), ' '),
  },
  mine: {
    title: 'a .mine file',
    extension: 'mine',
    holds: ['mines', 'position'],
    write(contents, lose) {
      const shown = positionOf(contents);
      const grid = contents.layout || contents.record?.mines ? layoutOf(contents).grid : undefined;
      const text = writeMine(shown, grid);
      if (text.split('F').length < shown.rows.join('').split('F').length) lose('wrong flags');
      return text;
    },
  },
  tatham: {
    title: 'a Tatham game ID',
    extension: 'txt',
    holds: ['mines', 'start'],
    write: (contents) => writeTatham(layoutOf(contents)),
  },
  pttacg: {
    title: 'a PTTACG string',
    extension: 'txt',
    holds: ['mines'],
    write: (contents) => writePttacg(layoutOf(contents).grid),
  },
  code: {
    title: 'a share code',
    extension: 'txt',
    holds: ['mines', 'start', 'rules', 'challenge'],
    write: (contents) => makeCode(layoutOf(contents)),
  },
  board,
  position,
} satisfies Record<string, Target>;
