// Every other program's replay comes down to a layout and mouse events.
import {
  contentId,
  RECORD_VERSION,
  toPair,
  type Assist,
  type GameRecord,
  type Grid,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/reading';
import { badFile, type Contents, type Reader, type Source } from '../format.ts';
import { spellOutLeftChords } from './left-chords.ts';
import { playTrack } from './play.ts';
import { Track, USUAL_CELL_SIZE } from './track.ts';

/** What a replay tells besides its events. */
export interface Recording {
  readonly grid: Grid;
  readonly cellSize?: number;
  readonly questionMarks?: boolean;
  /** A left click on a number chorded it. */
  readonly leftChords?: boolean;
  readonly player?: string;
  readonly date?: string;
  /** One of the mode numbers that EVF and RMV share. */
  readonly mode?: number;
  /** Where the file says more than its mode does. */
  readonly assist?: Assist;
}

export const MODE = { standard: 0, knownBoard: 1, cheat: 2 } as const;
const RECURSIVE_MODES = { first: 11, last: 16 };
const ASSIST_OF_MODE: Readonly<Record<number, Assist | undefined>> = {
  [MODE.knownBoard]: 'retry',
  [MODE.cheat]: 'undo',
};

/** The mode that tells other programs of a game's assists, so that it never passes for a clean one. */
export function modeOf({ assists }: GameRecord): number {
  if (assists.length === 0) return MODE.standard;
  const onlyKnewBoard = assists.every((assist) => assist === 'retry' || assist === 'code');
  return onlyKnewBoard ? MODE.knownBoard : MODE.cheat;
}

/** Makes a format's `read` from the function that takes its bytes apart. */
export function readingEvents(parse: (source: Source, track: Track) => Recording): Reader['read'] {
  return (source, { skipsId = false, skipsPath }) => {
    const track = new Track(skipsPath);
    return gameOf(parse(source, track), track, skipsId);
  };
}

function gameOf(recording: Recording, { steps, skipsPath }: Track, skipsId: boolean): Contents {
  const { grid, cellSize = USUAL_CELL_SIZE, questionMarks = false, date, mode = 0 } = recording;
  if (!(cellSize >= 1)) throw badFile(text.badCellSize());
  if (mode >= RECURSIVE_MODES.first && mode <= RECURSIVE_MODES.last) {
    throw badFile(text.recursiveMode({ mode }));
  }
  const track = { cellSize, questionMarks, steps };
  const { board, pointer, moves, clicks, outcome, timeMs } = playTrack(
    grid,
    recording.leftChords ? spellOutLeftChords(grid, track) : track,
  );
  const { width, height, mineCount } = grid;
  const mines = grid.mines().map(toPair);
  const player = recording.player?.replaceAll('\0', '').trim();
  const assist = recording.assist ?? ASSIST_OF_MODE[mode];
  const record: GameRecord = {
    version: RECORD_VERSION,
    id: skipsId ? '' : contentId({ width, height, mines, moves }),
    width,
    height,
    mineCount,
    mines,
    origin: 'imported',
    rules: { firstMove: 'any', cascade: true },
    start: null,
    assists: assist ? [assist] : [],
    moves,
    clicks,
    outcome,
    timeMs,
    ...(player && { player }),
    ...(date && { date }),
    ...(!skipsPath && { pointer }),
  };
  return { record, board };
}
