import {
  bbbv,
  gridOf,
  isOnBoard,
  type GameRecord,
  type MouseKind,
  type PointerStep,
  type PointerTrack,
} from '@minesweeper/core';
import { ByteWriter } from '../bytes/byte-writer.ts';
import { bitmapOfGrid } from '../bytes/mines.ts';
import { modeOf } from '../mouse/recording.ts';
import type { Dialect } from '../mouse/synthesise.ts';
import { EVF_END, EVF_KINDS, EVF_PAUSE, EVF_VERSION } from '../replays/evf.ts';

export const EVF_DIALECT: Dialect = { kinds: EVF_KINDS, questionMarks: false };

/** The events with which ms-toollib lets a file begin. */
const FIRST_KINDS: readonly MouseKind[] = ['mv', 'lc', 'rc', 'pf'];
const WON = 0x80;
const NO_FLAGS = 0x10;
const UNKNOWN_COUNTRY = 'XX';

/** AVF and MVF date a game by the player's own clock, but EVF needs a moment in time. */
export function hasZonelessDate({ date = '' }: GameRecord): boolean {
  return /T[\d:.]+$/.test(date);
}

/** Version 4. It has no checksum, so it does not claim to be official or fair. */
export function writeEvf(record: GameRecord, track: PointerTrack): Uint8Array {
  const grid = gridOf(record);
  const timeMs = Math.round(record.timeMs);
  const startMs = Math.max(
    0,
    Date.parse(hasZonelessDate(record) ? `${record.date}Z` : (record.date ?? '')) || 0,
  );
  const summary =
    (record.outcome === 'won' ? WON : 0) |
    (record.moves.some(({ action }) => action === 'flag') ? 0 : NO_FLAGS);

  const file = new ByteWriter();
  file.integers(1, EVF_VERSION, summary, 0, grid.height, grid.width);
  file.integers(2, grid.mineCount);
  file.integers(1, track.cellSize);
  file.integers(2, modeOf(record), bbbv(grid));
  file.integers(4, timeMs);
  file.append(new TextEncoder().encode(UNKNOWN_COUNTRY));
  file.integers(8, startMs * 1000, (startMs + timeMs) * 1000);
  file.terminated('Minesweeper', record.player ?? '', '', '');
  file.integers(2, 0); // no device id
  file.append(bitmapOfGrid(grid, 8));
  file.integers(2, 0); // no metrics
  writeEvents(file, record, track);
  file.integers(1, EVF_END);
  file.integers(2, 0); // no checksum
  return file.toBytes();
}

function writeEvents(
  file: ByteWriter,
  record: GameRecord,
  { cellSize, steps }: PointerTrack,
): void {
  const offBoard = [record.width * cellSize, record.height * cellSize];
  let [now, x, y] = [steps[0]?.[0] ?? 0, 0, 0];
  const [firstMs = 0, firstKind, firstX = 0, firstY = 0] = steps[0] ?? [];
  const lead: PointerStep[] = FIRST_KINDS.includes(firstKind)
    ? []
    : [[firstMs, 'mv', firstX, firstY]];
  for (const [timeMs, kind, px, py] of [...lead, ...steps]) {
    while (timeMs - now > 0xff) {
      const pause = Math.min(timeMs - now, 0xffff);
      file.integers(1, EVF_PAUSE);
      file.integers(2, pause);
      now += pause;
    }
    const isOn = isOnBoard(record, Math.floor(px / cellSize), Math.floor(py / cellSize));
    const [nextX, nextY] = isOn ? [px, py] : offBoard;
    file.integers(1, EVF_KINDS.indexOf(kind) + 1, timeMs - now);
    file.integers(2, nextX - x, nextY - y);
    [now, x, y] = [timeMs, nextX, nextY];
  }
}
