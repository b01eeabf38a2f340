import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boardFiguresOf, toPair } from '@minesweeper/core';
import { referenceData } from '@minesweeper/testing';
import { describe, expect, test } from 'vitest';
import { parseLayout, readReplay, readStats, statsOf } from './index.ts';
import { convert } from './writing/convert.ts';

const folder = referenceData('formats/samples');
const read = (file) => readFileSync(join(folder!, file));
const replays = folder ? JSON.parse(read('expected.json').toString()) : [];
const speeds = folder ? JSON.parse(read('expected-speed.json').toString()) : [];
const strings = folder ? Object.values(JSON.parse(read('strings.json').toString())).flat() : [];

describe.skipIf(!folder)('real files', () => {
  test.each(replays)('$file has its known figures', ({ file, mines, ...figures }) => {
    const replay = readReplay(read(file), file);
    expect(replay.record.mines).toEqual(mines);
    expect(statsOf(replay)).toMatchObject(figures);
    for (const target of ['evf', 'rawvf', 'record'] as const) {
      const stats = readStats(convert(replay, target).bytes);
      expect(stats).toMatchObject({ ...figures, format: target, player: statsOf(replay).player });
    }
    for (const name of [file, 'game', 'game.mbf', 'game.mvf', 'game.evf', 'game.avf']) {
      expect(readStats(read(file), name)).toEqual(statsOf(replay));
    }
  });

  test.each(speeds)('$file has the speed figures that ms-toollib gives', ({ file, ...known }) => {
    const stats = readStats(read(file), file);
    expect(stats.effectiveClicks).toBe(known.effectiveClicks);
    for (const key of ['rqp', 'qg', 'stnb']) {
      if (known[key] === null) expect(stats[key]).toBeNull();
      else expect(stats[key] / known[key]).toBeCloseTo(1, 5);
    }
    if (known.path) expect(Math.abs(stats.path! / known.path - 1)).toBeLessThan(0.02);
  });

  test.each(strings)('board string %# has its known layout', (entry) => {
    const { grid, start } = parseLayout(entry.id ?? entry.string);
    expect(grid.mines().map(toPair)).toEqual(entry.mines);
    expect(start && toPair(start)).toEqual(entry.firstClick);
    expect(entry).toMatchObject(boardFiguresOf(grid));
  });
});
