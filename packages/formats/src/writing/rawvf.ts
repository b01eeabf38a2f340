import {
  bbbv,
  gridOf,
  printable,
  specName,
  specOf,
  type GameRecord,
  type PointerTrack,
} from '@minesweeper/core';
import { modeOf } from '../mouse/recording.ts';
import type { Dialect } from '../mouse/synthesise.ts';
import { USUAL_CELL_SIZE } from '../mouse/track.ts';
import { CLASSIC_LEVELS } from '../replays/classic-levels.ts';

export const RAWVF_DIALECT: Dialect = {
  kinds: ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mt'],
  questionMarks: true,
  cellSize: USUAL_CELL_SIZE,
};

const LEVEL_NAMES = ['Beginner', 'Intermediate', 'Expert'];
/** By the mode's number. Some players refuse a bare `Cheat`, which has rules of its own in Clone. */
const MODE_NAMES = ['Classic', 'UPK', 'Cheat (assisted)'];

/** Revision 6. */
export function writeRawvf(record: GameRecord, track: PointerTrack): string {
  const grid = gridOf(record);
  const { cellSize, questionMarks, steps } = track;
  const level = CLASSIC_LEVELS.map(specName).indexOf(specName(specOf(grid)));
  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Minesweeper',
    Player: record.player && printable(record.player),
    Timestamp: record.date,
    Level: LEVEL_NAMES[level] ?? 'Custom',
    Width: grid.width,
    Height: grid.height,
    Mines: grid.mineCount,
    Marks: questionMarks ? 'On' : 'Off',
    SquareSize: cellSize,
    Time: seconds(record.timeMs),
    BBBV: bbbv(grid),
    Mode: MODE_NAMES[modeOf(record)],
  };
  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (grid.isMine(x, y) ? '*' : '0')).join(''),
  );
  const events = steps.map(([timeMs, kind, px, py]) => {
    const [column, row] = [px, py].map((pixel) => Math.floor(pixel / cellSize) + 1);
    return `${seconds(timeMs)} ${kind} ${column} ${row} (${px} ${py})`;
  });
  const fields = Object.entries(header).flatMap(([key, value]) =>
    value ? `${key}: ${value}` : [],
  );
  return [...fields, 'Board:', ...rows, 'Events:', ...events].join('\n');
}

function seconds(timeMs: number): string {
  return (timeMs / 1000).toFixed(3);
}
