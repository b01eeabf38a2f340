import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeRecord } from '@minesweeper/formats/record';
import { jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { beforeAll, expect, it } from 'vitest';
import { simulatedGame } from '../../../packages/coach/test/simulated-player.ts';
import { zipOf } from '../../../packages/storage/test/zip.ts';

const GAMES = Array.from({ length: 22 }, (_, index) =>
  simulatedGame({ width: 10, height: 10, mines: 16 }, 'Ada', index, { carelessness: 60 }),
);
const [home, cwd] = [scratchFolder(), scratchFolder()];
const run = (...args) => runCommand(args, { home, cwd });
const json = (...args) => jsonLines(run(...args, '--json').stdout);

beforeAll(async () => {
  const files = GAMES.map((game, i) => [`old/${i}.json`, writeRecord(game)]);
  writeFileSync(join(cwd, 'games.zip'), await zipOf(Object.fromEntries(files)));
  run('scores', 'import', 'games.zip');
  // Training stores the player's progress, which an export puts after the games.
  run('train', '--mistakes');
  run('scores', 'export', 'history.jsonl');
});

it.each(['games.zip', 'history.jsonl'])('reviews the game that insights names in %s', (file) => {
  const [{ example }] = json('insights', file)[0].advice;
  const game = GAMES.find(({ id }) => id === example.gameId);
  const inside = file === 'games.zip' ? `old/${GAMES.indexOf(game)}.json` : game.id;
  expect(example.file).toBe(`${file}/${inside}`);
  expect(json('review', example.file)[0].moves).toEqual(json('review', game.id)[0].moves);
  expect(json('stats', example.file, game.id)).toMatchObject(
    Array(2).fill({ timeMs: game.timeMs }),
  );
  expect(run('convert', example.file, '--to', 'record').stdout).toContain(game.id);
  expect(run('convert', example.file, '--to', 'evf', '--out', file, '--force').status).toBe(2);
  expect(run('train', '--mistakes', example.file)).toMatchObject({ status: 0, stderr: '' });
  expect(run('review', `${file}/other`)).toMatchObject({
    status: 1,
    stderr: `error: No game was found in ${file}/other.\n`,
  });
});

it('takes a zip as a folder in stats and review, and names one that is cut short', () => {
  const rows = GAMES.map(({ outcome }, i) => ({
    file: `games.zip/old/${i}.json`,
    won: outcome === 'won',
  }));
  expect(json('stats', 'games.zip')).toMatchObject(rows);
  expect(json('review', 'games.zip')).toMatchObject([...rows, { totals: { games: 22 } }]);
  writeFileSync(join(cwd, 'cut.zip'), readFileSync(join(cwd, 'games.zip')).subarray(0, 200));
  expect(json('stats', 'cut.zip', 'games.zip')).toMatchObject([
    { file: 'cut.zip', error: expect.stringContaining('zip') },
    ...rows,
  ]);
});

it('does not export over a zip of replays', () => {
  const zip = readFileSync(join(cwd, 'games.zip'));
  expect(run('scores', 'export', 'games.zip').stderr).toContain('--force');
  expect(readFileSync(join(cwd, 'games.zip'))).toEqual(zip);
});

it('gives the figures of a history that is longer than a replay may be', () => {
  const history = readFileSync(join(cwd, 'history.jsonl'), 'utf8');
  writeFileSync(join(cwd, 'long.jsonl'), history + `${' '.repeat(2 ** 20)}\n`.repeat(17));
  expect(json('stats', 'long.jsonl')).toEqual(
    json('stats', 'history.jsonl').map((row) => ({ ...row, file: 'long.jsonl' })),
  );
});

it('gives the figures of every game in a history that also holds progress', () => {
  const lines = readFileSync(join(cwd, 'history.jsonl'), 'utf8').split('\n');
  expect(lines[1 + GAMES.length]).toContain('"type":"document"');
  const { status, stdout } = run('stats', 'history.jsonl', '--json');
  expect([status, jsonLines(stdout).length]).toEqual([0, GAMES.length]);
  expect(json('review', 'history.jsonl').at(-1)).toMatchObject({ totals: { games: 22 } });
  writeFileSync(join(cwd, 'one.jsonl'), lines.toSpliced(2, GAMES.length - 1).join('\n'));
  expect(json('stats', 'one.jsonl')).toMatchObject([{ timeMs: JSON.parse(lines[1]).timeMs }]);
});
