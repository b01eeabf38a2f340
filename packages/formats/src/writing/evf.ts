import { bbbv, gridOf, isOnBoard, type GameRecord, type PointerTrack } from '@minesweeper/core';
import { ByteWriter } from '../bytes/byte-writer.ts';
import { bitmapOfGrid } from '../bytes/mines.ts';
import { MODE } from '../mouse/recording.ts';
import type { Dialect } from '../mouse/synthesise.ts';
import { EVF_END, EVF_KINDS, EVF_PAUSE, EVF_VERSION } from '../replays/evf.ts';

export const EVF_DIALECT: Dialect = { kinds: EVF_KINDS, questionMarks: false };

const WON = 0x80;
const NO_FLAGS = 0x10;
const UNKNOWN_COUNTRY = 'XX';

/** Version 4. It has no checksum, so it does not claim to be official or fair. */
export function writeEvf(record: GameRecord, track: PointerTrack): Uint8Array {
  const grid = gridOf(record);
  const timeMs = Math.round(record.timeMs);
  const startMs = Math.max(0, Date.parse(record.date ?? '') || 0);
  const summary = (record.outcome === 'won' ? WON : 0) | (record.clicks.right > 0 ? 0 : NO_FLAGS);
  const mode = record.assists.includes('retry') ? MODE.knownBoard : MODE.standard;

  const file = new ByteWriter();
  file.integers(1, EVF_VERSION, summary, 0, grid.height, grid.width);
  file.integers(2, grid.mineCount);
  file.integers(1, track.cellSize);
  file.integers(2, mode, bbbv(grid));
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
  for (const [timeMs, kind, px, py] of steps) {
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
