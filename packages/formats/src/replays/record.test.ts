import { LEVELS } from '@minesweeper/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, SEEDED, utf8 } from '../../test/arbitraries.ts';
import { playedGame } from '../../test/games.ts';
import { readReplay } from '../index.ts';
import { NewerRecordError, parseRecord, writeRecord } from './record.ts';

const won = playedGame(LEVELS.beginner, 'record', { pathSteps: 1 });

test('any game comes back as it was', () => {
  const details = {
    player: '=<b>甲\n',
    date: '2027-01-31T10:00:00.000Z',
    daily: '2027-01-31',
    continues: 'a-1',
    challenge: { timeMs: 1300, clicks: 14 },
  };
  fc.assert(
    fc.property(anyGame(1), (game) => {
      const record = { ...game, ...details };
      expect(readReplay(utf8(writeRecord(record)))).toEqual({ format: 'record', record });
    }),
    SEEDED,
  );
});

test('a game may have flags and no board yet, but no opens', () => {
  const waiting = { ...won, mines: null, outcome: 'unfinished' };
  const move = (action) => [{ action, x: 0, y: 0, timeMs: 0 }];
  expect(parseRecord({ ...waiting, moves: move('flag') }).mines).toBeNull();
  expect(() => parseRecord({ ...waiting, moves: move('open') })).toThrow('Move 1 cannot be played');
});

test.each([
  [{ id: '../x' }, '"id"'],
  [{ clicks: { left: -1, right: 0, double: 0 } }, '"clicks.left"'],
  [{ date: 'yesterday' }, '"date"'],
  [{ pointer: { ...won.pointer, steps: [[0, 'zz', 0, 0]] } }, '"pointer.steps.0"'],
  [{ width: 1e9 }, '2 to 1000'],
  [{ mineCount: 11 }, 'states 11 mines'],
  [{ mines: won.mines!.map(() => [0, 0]) }, 'listed twice'],
  [{ start: [9, 0] }, 'start cell'],
  [{ moves: won.moves.slice(0, -1) }, 'unfinished, not won'],
  [{ moves: [won.moves[0], ...won.moves] }, 'Move 2 cannot be played'],
  [{ timeMs: 0 }, 'backwards'],
])('damage %# is named', (change, reason) => {
  expect(() => parseRecord({ ...won, ...change })).toThrow(reason);
  expect(() => parseRecord({ ...won, ...change })).not.toThrow(NewerRecordError);
});

test.each([null, 7, 'text', []])('%j is no record', (value) => {
  expect(() => parseRecord(value)).toThrow('damaged');
});

test('a newer version is told apart from damage, whatever its shape', () => {
  expect(() => parseRecord({ version: 3 })).toThrow(NewerRecordError);
  expect(() => readReplay(utf8('{"version":3}'))).toThrow(NewerRecordError);
});

test('only a record that a reader of version 1 would refuse is written as version 2', () => {
  const plain = { ...won, pointer: undefined };
  const unpackable = { ...won, pointer: { ...won.pointer!, steps: [[0.5, 'mv', 1, 2] as const] } };
  const records = [plain, unpackable, won, { ...plain, origin: 'online' as const }];
  const written = records.map((record) => JSON.parse(writeRecord(record)));
  expect(written.map(({ version }) => version)).toEqual([1, 1, 2, 2]);
  expect(written.map(parseRecord)).toEqual(records);
});

test('keys that a later version added are kept, unless they nest without end', () => {
  const later = { ...won, race: { place: 2 }, rules: { ...won.rules, lives: 3 } };
  expect(parseRecord(JSON.parse(writeRecord(parseRecord(later))))).toEqual(later);
  const deep = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));
  expect(() => parseRecord({ ...won, deep })).toThrow('64 levels');
});

test('a pointer track is stored packed, and read in either form', () => {
  const stored = JSON.parse(writeRecord(won));
  expect(stored.pointer.steps.length).toBeLessThan(JSON.stringify(won.pointer!.steps).length / 2);
  expect(parseRecord(stored)).toEqual(won);
  expect(parseRecord(JSON.parse(JSON.stringify(won)))).toEqual(won);
  const fine = { ...won, pointer: { ...won.pointer!, steps: [[0.5, 'mv', 1.25, 2] as const] } };
  expect(parseRecord(JSON.parse(writeRecord(fine)))).toEqual(fine);
  for (const steps of ['AAA', 'AAAAg', 'A!AA', 'AeAA']) {
    expect(() => parseRecord({ ...won, pointer: { ...won.pointer, steps } })).toThrow('steps');
  }
});
